// The editor on a folder, editing and saving until it is killed.
// Round N gives every asset the name "Round N". It prints each round that has been autosaved or saved.

#include "app/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QRandomGenerator>

#include <iostream>

int main(int argc, char** argv) {
    using namespace twoshot;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Twoshot");
    QApplication::setApplicationName("Twoshot");
    MainWindow window;
    window.open(QApplication::arguments().value(1));
    Document& document = window.document();
    QRandomGenerator dice(QApplication::arguments().value(2).toUInt());
    for (int round = QApplication::arguments().value(2).toInt();; ++round) {
        Library library = document.library();
        for (auto& [path, asset] : library) {
            Asset renamed = *asset;
            setValue(renamed, "/name", "Round " + std::to_string(round));
            asset = std::make_shared<Asset>(std::move(renamed));
        }
        document.apply("Rename", std::move(library), document.path());
        if (dice.bounded(2) == 0) {
            window.findChild<QAction*>("save")->trigger();
        } else if (!window.autosaver().flush()) {
            return 1;
        }
        std::cout << round << std::endl;
        QApplication::processEvents();
    }
}
