#pragma once

#include "io/project/project.h"

#include <QMessageBox>

// The window's questions and complaints. Names in them are always shown as plain text.
namespace twoshot {

QMessageBox::StandardButton ask(QWidget* window, const QString& question, const QStringList& files,
                                QMessageBox::StandardButtons buttons, QMessageBox::StandardButton preferred);

struct Choice {
    QMessageBox::StandardButton button;
    QString label;
};

/// A question whose buttons say what they do. The first is preferred.
QMessageBox::StandardButton choose(QWidget* window, const QString& question, const QStringList& files,
                                   const QList<Choice>& choices);

/// A yes or no about something that cannot be undone, so no is preferred.
bool confirm(QWidget* window, const QString& question, const QStringList& files);

void complain(QWidget* window, const QString& headline, const Problems& problems);

/// Where a file dialog starts.
QString startFolderFor(const Project& project);

/// Commits whatever is being typed, as leaving its field would.
void finishTyping();

} // namespace twoshot
