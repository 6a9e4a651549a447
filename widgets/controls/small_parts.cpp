#include "widgets/controls/small_parts.h"

#include "widgets/look/icons.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

namespace twoshot {
namespace {

QBoxLayout* boxLayout(QBoxLayout::Direction direction, QWidget* parent, int spacing, const QMargins& margins) {
    auto* layout = new QBoxLayout(direction, parent);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    return layout;
}

QToolButton* flatButton() {
    auto* button = new QToolButton;
    // A click leaves the focus where it was, so that Space still plays.
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({theme::iconSize, theme::iconSize});
    return button;
}

void collectControls(const QLayout* layout, QWidgetList& controls) {
    for (int i = 0; layout && i < layout->count(); ++i) {
        QWidget* widget = layout->itemAt(i)->widget();
        if (widget && widget->focusPolicy() != Qt::NoFocus) {
            controls.append(widget);
        } else {
            collectControls(widget ? widget->layout() : layout->itemAt(i)->layout(), controls);
        }
    }
}

class EscapeFilter final : public QObject {
public:
    EscapeFilter(QWidget& field, std::function<void()> abandon)
        : QObject(&field), m_field(field), m_abandon(std::move(abandon)) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || dynamic_cast<QKeyEvent&>(*event).key() != Qt::Key_Escape) {
            return false;
        }
        m_abandon();
        m_field.clearFocus();
        return true;
    }

private:
    QWidget& m_field;
    std::function<void()> m_abandon;
};

/// Leaves the wheel to the panel, and shortens a long choice, which its list shows whole.
class PatientComboBox final : public QComboBox {
public:
    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 4 * theme::grid);
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width();
        const int taken = option.currentIcon.isNull() ? 0 : option.iconSize.width() + theme::grid;
        option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room - taken);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QComboBox::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace

QBoxLayout* rowLayout(QWidget* parent, int spacing, const QMargins& margins) {
    return boxLayout(QBoxLayout::LeftToRight, parent, spacing, margins);
}

QBoxLayout* columnLayout(QWidget* parent, int spacing, const QMargins& margins) {
    return boxLayout(QBoxLayout::TopToBottom, parent, spacing, margins);
}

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

void claimKeys(QWidget& control, const QList<int>& keys) {
    control.setProperty("claimedKeys", QVariant::fromValue(keys));
}

QList<int> claimedKeys(const QObject& control) {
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

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new PatientComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setAccessibleName(accessibleName);
    // The default delegate ignores the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

QCheckBox* makeCheckBox(const QString& accessibleName) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setFixedWidth(theme::iconSize);
    box->setAccessibleName(accessibleName);
    return box;
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

QString tooltipOf(const QString& text) {
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QLabel* emptyLabel(const QString& text) {
    QLabel* label = plainLabel(text, "quiet");
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(4 * theme::grid);
    return label;
}

void showRefusal(const QString& reason, QWidget* control) {
    // Later, since the key or click that was refused would itself dismiss a tooltip.
    QTimer::singleShot(0, control, [reason, control] {
        QToolTip::showText(control->mapToGlobal(QPoint(0, theme::grid)), tooltipOf(reason), control);
    });
}

void keepRoomWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

void abandonOnEscape(QWidget& field, std::function<void()> abandon) {
    field.installEventFilter(new EscapeFilter(field, std::move(abandon)));
}

void orderTabsAsLaidOut(QWidget& root) {
    QWidgetList controls;
    collectControls(root.layout(), controls);
    for (qsizetype i = 1; i < controls.size(); ++i) {
        QWidget::setTabOrder(controls[i - 1], controls[i]);
    }
}

ElidedLabel::ElidedLabel(const char* role, QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

bool ElidedLabel::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        setToolTip(fontMetrics().horizontalAdvance(text()) > width() ? tooltipOf(text()) : QString());
    }
    return QLabel::event(event);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter(this).drawItemText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine, palette(), isEnabled(),
                                     fontMetrics().elidedText(text(), Qt::ElideRight, width()), foregroundRole());
}

} // namespace twoshot
