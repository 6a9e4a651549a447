#include "app/window/dialogs/prompts.h"

#include "widgets/look/icons.h"

#include <QApplication>
#include <QDir>
#include <QPushButton>

namespace twoshot {
namespace {

QMessageBox::StandardButton show(QWidget* window, Severity severity, const QString& headline, QStringList lines,
                                 QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred,
                                 const QList<Choice>& relabelled = {}) {
    constexpr qsizetype maxLines = 8;
    if (lines.size() > maxLines) {
        const QString rest = QCoreApplication::translate("Prompts", "…and %1 more").arg(lines.size() - maxLines);
        lines = lines.first(maxLines) << rest;
    }
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), headline + "\n\n" + lines.join('\n'),
                    buttons, window);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.setIconPixmap(iconOf(severity).pixmap(QSize(32, 32), window->devicePixelRatio()));
    for (const auto& [button, label] : relabelled) {
        box.addButton(button)->setText(label);
    }
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

QMessageBox::StandardButton ask(QWidget* window, const QString& question, const QStringList& files,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred) {
    return show(window, Severity::Warning, question, files, buttons, preferred);
}

QMessageBox::StandardButton choose(QWidget* window, const QString& question, const QStringList& files,
                                   const QList<Choice>& choices) {
    return show(window, Severity::Warning, question, files, {}, choices.front().button, choices);
}

bool confirm(QWidget* window, const QString& question, const QStringList& files) {
    return ask(window, question, files, QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

void complain(QWidget* window, const QString& headline, const Problems& problems) {
    QStringList lines;
    std::ranges::transform(problems, std::back_inserter(lines), &Problem::line);
    show(window, Severity::Error, headline, lines, QMessageBox::Ok, QMessageBox::Ok);
}

QString startFolderFor(const Project& project) {
    return project.isBuiltIn() ? QDir::homePath() : project.folder();
}

/// A field takes what was typed into it when it loses the focus.
void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace twoshot
