#include "widgets/controls/labels.h"

#include "widgets/look/theme.h"

#include <QEvent>
#include <QStylePainter>
#include <QTimer>
#include <QToolTip>

namespace twoshot {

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
