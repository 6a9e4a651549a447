#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QObject;
class QToolButton;
class QWidget;

namespace twoshot {

/// An action that works wherever the focus is in `owner`'s window. `name` is for tests and never shown.
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QList<QKeySequence>& keys = {},
                    const QString& iconName = {});

/// Keeps the window's shortcuts from these keys while `control` has the focus.
void reserveKeys(QWidget& control, const QList<int>& keys);

QList<int> reservedKeys(const QObject& control);

/// A flat button for an action. Its tooltip names the action's shortcut.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QToolButton* iconButton(const QString& iconName, const QString& tip);

} // namespace twoshot
