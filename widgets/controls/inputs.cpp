#include "widgets/controls/inputs.h"

#include "core/assets/shot.h"
#include "widgets/look/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace twoshot {
namespace {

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
class PanelComboBox final : public QComboBox {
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

QComboBox* makeComboBox(const QString& accessibleName) {
    auto* box = new PanelComboBox;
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

void setTypedFrameRate(QWidget& window, double framesPerSecond) {
    window.setProperty("frameRate", framesPerSecond);
}

double typedFrameRateIn(const QWidget& field) {
    if (const QVariant rate = field.property("frameRate"); rate.isValid()) {
        return rate.toDouble();
    }
    return field.parentWidget() ? typedFrameRateIn(*field.parentWidget()) : Shot{}.frameRate;
}

void abandonOnEscape(QWidget& field, std::function<void()> abandon) {
    field.installEventFilter(new EscapeFilter(field, std::move(abandon)));
}

} // namespace twoshot
