#pragma once

#include <QLabel>

#include <functional>

class QAction;
class QBoxLayout;
class QCheckBox;
class QComboBox;
class QToolButton;

// The pieces that every dock is built from, so that all look and behave alike.
namespace twoshot {

QBoxLayout* rowLayout(QWidget* parent, int spacing, const QMargins& margins = {});
QBoxLayout* columnLayout(QWidget* parent, int spacing, const QMargins& margins = {});

/// An action that works wherever the focus is in `owner`'s window. `name` is for tests and never shown.
QAction* makeAction(QWidget* owner, const char* name, const QString& text, const QList<QKeySequence>& keys = {},
                    const QString& iconName = {});

/// Keeps the window's shortcuts from these keys while `control` has the focus.
void claimKeys(QWidget& control, const QList<int>& keys);
QList<int> claimedKeys(const QObject& control);

/// A flat button for an action. Its tooltip names the action's shortcut.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QToolButton* iconButton(const QString& iconName, const QString& tip);

/// A list to choose from, which leaves the wheel to the panel unless it has the focus.
QComboBox* makeComboBox(const QString& accessibleName);

QCheckBox* makeCheckBox(const QString& accessibleName);
/// A label that never reads markup into its text. `role` picks its style in the theme.
QLabel* plainLabel(const QString& text, const char* role = "");

/// A tooltip that wraps, and shows `text` as it is.
QString tooltipOf(const QString& text);

/// Says what to do next, in the place of something that is empty.
QLabel* emptyLabel(const QString& text);

/// Says beside a control why what was asked of it was not done.
void showRefusal(const QString& reason, QWidget* control);

/// Makes a layout leave the widget's place empty while it is hidden, so that nothing else moves.
void keepRoomWhenHidden(QWidget& widget);

/// Makes Esc in `field` call `abandon` and leave the field.
void abandonOnEscape(QWidget& field, std::function<void()> abandon);

/// Makes Tab follow the layout under `root`, whatever order its controls were made in.
void orderTabsAsLaidOut(QWidget& root);

/// A plain label that gives up its end, rather than widen its window.
class ElidedLabel : public QLabel {
    Q_OBJECT

public:
    explicit ElidedLabel(const char* role, QWidget* parent = nullptr);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace twoshot
