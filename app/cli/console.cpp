#include "app/cli/console.h"

#include <QCoreApplication>

#include <iostream>

namespace twoshot {

void printData(std::string_view line) {
    std::cout << line << '\n';
}

void printMessage(const QString& line) {
    std::cerr << line.toStdString() + '\n';
}

Exit report(const Problems& problems) {
    for (const Problem& problem : problems) {
        printMessage(problem.line());
    }
    return hasErrors(problems) ? Exit::Failed : Exit::Fine;
}

Exit finishData() {
    if (std::cout.flush()) {
        return Exit::Fine;
    }
    printMessage(QCoreApplication::translate("CommandLine", "twoshot: standard output cannot be written"));
    return Exit::Failed;
}

} // namespace twoshot
