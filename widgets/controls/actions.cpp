#include "widgets/controls/actions.h"

#include "widgets/look/icons.h"
#include "widgets/look/theme.h"

#include <QAction>
#include <QToolButton>

namespace twoshot {
namespace {

QToolButton* flatButton() {
    auto* button = new QToolButton;
    // A click leaves the focus where it was, so that Space still plays.
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({theme::iconSize, theme::iconSize});
    return button;
}

} // namespace

QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QList<QKeySequence>& keys,
                    const QString& iconName) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!iconName.isEmpty()) {
        action->setIcon(icon(iconName));
        action->setIconVisibleInMenu(false);
    }
    if (!keys.isEmpty()) {
        action->setToolTip(
            QStringLiteral("%1  (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    owner->addAction(action);
    return action;
}

void reserveKeys(QWidget& control, const QList<int>& keys) {
    control.setProperty("claimedKeys", QVariant::fromValue(keys));
}

QList<int> reservedKeys(const QObject& control) {
    return control.property("claimedKeys").value<QList<int>>();
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    QToolButton* button = flatButton();
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& tip) {
    QToolButton* button = flatButton();
    button->setObjectName(iconName);
    button->setIcon(icon(iconName));
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    return button;
}

} // namespace twoshot
