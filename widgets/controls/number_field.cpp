#include "widgets/controls/number_field.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/editing/settings/number_entry.h"
#include "widgets/controls/inputs.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr int padding = 2 * theme::grid;

double finenessOf(Qt::KeyboardModifiers modifiers) {
    return modifiers.testFlag(Qt::ShiftModifier) ? 0.1 : 1;
}

bool isEnter(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

bool startsNumber(const QKeyEvent& key) {
    return !key.modifiers().testFlag(Qt::ControlModifier) && key.text().size() == 1 &&
           QStringLiteral("0123456789-+.,(").contains(key.text());
}

} // namespace

NumberField::NumberField(Unit unit, Range range, QWidget* parent) : QLineEdit(parent), m_unit(unit), m_range(range) {
    // A click must not take the focus before it is known not to be a drag.
    setFocusPolicy(Qt::TabFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAlignment(Qt::AlignRight);
    stopTyping();
}

void NumberField::setValue(double value) {
    m_value = value;
    if (!isTyping()) {
        stopTyping();
    } else if (!isModified() && text() != numberText()) {
        startTyping();
    }
}

void NumberField::setPrefix(const QString& prefix) {
    m_prefix = prefix;
}

QSize NumberField::sizeHint() const {
    return {16 * theme::grid, theme::rowHeight - 2};
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isTyping()) {
        event->setAccepted(startsNumber(dynamic_cast<QKeyEvent&>(*event)));
        return true;
    }
    return QLineEdit::event(event);
}

void NumberField::paintEvent(QPaintEvent* event) {
    // A bar only says something when the range is one that values really span.
    constexpr double widestRangeInPixels = 2000;
    const double span = m_range.max - m_range.min;

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const QColor resting = underMouse() && isEnabled() ? theme::hovered : theme::raised;
    painter.setPen(hasFocus() ? QPen(theme::accent) : Qt::NoPen);
    painter.setBrush(isTyping() ? theme::well : resting);
    painter.drawRoundedRect(frame, theme::cornerRadius, theme::cornerRadius);
    if (!isTyping() && isEnabled() && (m_isCubic || span / dragStepOf(m_unit) <= widestRangeInPixels)) {
        const auto xOf = [&](double value) {
            const double fraction = (std::clamp(value, m_range.min, m_range.max) - m_range.min) / span;
            return 3 + (width() - 6) * (m_isCubic ? std::cbrt(fraction) : fraction);
        };
        painter.fillRect(QRectF(QPointF(xOf(0), height() - 3), QPointF(xOf(m_value), height() - 1)).normalized(),
                         theme::faded(theme::accent, 0.6));
    }
    if (!isTyping()) {
        painter.setPen(theme::quietText);
        painter.setFont(theme::smallFont());
        painter.drawText(rect().adjusted(padding - 2, 0, 0, 0), Qt::AlignVCenter,
                         m_unit == Unit::LensAngle ? tr("%1 mm").arg(std::lround(focalLengthOf(m_value))) : m_prefix);
    }
    painter.end();
    QLineEdit::paintEvent(event);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (isTyping()) {
        QLineEdit::mousePressEvent(event);
    } else if (event->button() == Qt::LeftButton) {
        m_press = Press{event->position().x(), m_value};
    }
}

void NumberField::mouseDoubleClickEvent(QMouseEvent* event) {
    if (isTyping()) {
        selectAll();
    } else {
        mousePressEvent(event);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    if (isTyping()) {
        QLineEdit::mouseMoveEvent(event);
    }
    if (!m_press) {
        return;
    }
    const double travel = event->position().x() - m_press->lastX;
    if (!m_press->isDragging) {
        if (std::abs(travel) < theme::grid) {
            return;
        }
        m_press->isDragging = true;
        Q_EMIT dragStarted();
    }
    m_press->lastX += travel;
    m_press->value = afterDrag(m_press->value, travel * finenessOf(event->modifiers()));
    Q_EMIT dragged(tidied(m_press->value));
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Press> press =
        event->button() == Qt::LeftButton ? std::exchange(m_press, std::nullopt) : std::nullopt;
    if (!press) {
        QLineEdit::mouseReleaseEvent(event);
    } else if (press->isDragging) {
        Q_EMIT dragFinished();
    } else {
        setFocus(Qt::MouseFocusReason);
        startTyping();
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->setAccepted(hasFocus());
    if (hasFocus()) {
        step(event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep}, event->modifiers());
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        step(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else if (isEnter(*event) && isTyping()) {
        finishTyping();
    } else if (isEnter(*event)) {
        startTyping();
    } else if (event->key() == Qt::Key_Escape && isTyping()) {
        stopTyping();
    } else if (isTyping() || startsNumber(*event)) {
        if (!isTyping()) {
            startTyping();
        }
        QLineEdit::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        startTyping();
    }
}

void NumberField::focusOutEvent(QFocusEvent* event) {
    finishTyping();
    QLineEdit::focusOutEvent(event);
}

void NumberField::startTyping() {
    setReadOnly(false);
    setCursor(Qt::IBeamCursor);
    setText(numberText());
    selectAll();
}

void NumberField::stopTyping() {
    setReadOnly(true);
    setCursor(Qt::SizeHorCursor);
    setText(QString::fromStdString(withUnit(numberText().toStdString(), m_unit)));
}

void NumberField::finishTyping() {
    const bool wasEdited = isTyping() && isModified();
    const QString entry = text();
    stopTyping();
    if (!wasEdited) {
        return;
    }
    if (const std::optional<double> value = readTypedNumber(entry.toStdString(), m_unit, typedFrameRateIn(*this))) {
        Q_EMIT typed(*value);
    } else {
        Q_EMIT refused(
            tr("“%1” is not a number. Type one like 2.5, 2,5 or 10/4, with no thousands separator").arg(entry));
    }
}

void NumberField::step(double notches, Qt::KeyboardModifiers modifiers) {
    constexpr double pixelsPerNotch = 10;
    finishTyping();
    Q_EMIT stepped(tidied(afterDrag(m_value, notches * pixelsPerNotch * finenessOf(modifiers))));
}

double NumberField::afterDrag(double value, double pixels) const {
    if (!m_isCubic) {
        return std::clamp(value + pixels * dragStepOf(m_unit), m_range.min, m_range.max);
    }
    constexpr double wholeRangeInPixels = 1000;
    const double span = m_range.max - m_range.min;
    const double fraction = std::clamp(std::cbrt((value - m_range.min) / span) + pixels / wholeRangeInPixels, 0.0, 1.0);
    return m_range.min + span * fraction * fraction * fraction;
}

double NumberField::tidied(double value) const {
    return std::clamp(roundTo(value, shownDecimalsOf(m_unit, m_range)), m_range.min, m_range.max);
}

QString NumberField::numberText() const {
    return QString::fromStdString(roundedText(m_value, shownDecimalsOf(m_unit, m_range)))
        .replace('.', locale().decimalPoint());
}

} // namespace twoshot
