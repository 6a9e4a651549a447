#include "widgets/diagram/turn_diagram.h"

#include "core/base/numbers.h"
#include "core/editing/preset/lock_diagrams.h"
#include "widgets/controls/labels.h"
#include "widgets/look/theme.h"

#include <QPainter>

namespace twoshot {
namespace {

constexpr double radius = 78;
constexpr QPointF eye(18, 104);
constexpr double wordsLeft = 158;

/// A place on the dial, which runs clockwise from straight ahead.
QPointF onDial(double degrees, double distance) {
    return eye + QLineF::fromPolar(distance, 90 - degrees).p2();
}

QString secondsText(double seconds) {
    return TurnPicture::tr("%1 s").arg(QString::fromStdString(roundedText(seconds)));
}

void drawDial(QPainter& painter, const TurnDiagram& diagram) {
    constexpr int sixteenths = 16;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(theme::accent, 0.16));
    painter.drawPie(QRectF(eye - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), 90 * sixteenths,
                    static_cast<int>(-diagram.turn * sixteenths));
    painter.setPen(QPen(theme::quietText, 1, Qt::DashLine));
    painter.drawLine(eye, onDial(0, radius));
    painter.drawLine(eye, onDial(TurnDiagram::startingAngle, radius));

    for (std::size_t i = 0; diagram.turn > 0 && i < diagram.quarters.size(); ++i) {
        const double angle = diagram.turn * static_cast<double>(i + 1) / 4;
        painter.setPen(QPen(theme::accent, 1.5));
        painter.drawLine(onDial(angle, radius * 0.6), onDial(angle, radius));
        painter.setPen(theme::text);
        painter.drawText(onDial(angle, radius + 4) + QPointF(1, 1), secondsText(diagram.quarters[i]));
    }
    painter.setPen(QPen(theme::well, 1.5));
    painter.setBrush(theme::text);
    painter.drawEllipse(eye, 4.5, 4.5);
    painter.setBrush(theme::target);
    painter.drawEllipse(onDial(TurnDiagram::startingAngle, radius), 5.5, 5.5);
}

} // namespace

TurnPicture::TurnPicture(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setFixedHeight(30 * theme::grid);
    setAccessibleName(tr("Turn diagram"));
    setToolTip(tooltipOf(
        tr("A turn to someone 90° to the side and well away, with the times to a quarter, a half and three quarters of "
           "it. It has arrived when 1° is left. The dots are a glide to a new target at even times.")));
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void TurnPicture::paintEvent(QPaintEvent* /*event*/) {
    const LockOnPreset* preset = m_document.assetAs<LockOnPreset>();
    if (!preset) {
        return;
    }
    const TurnDiagram diagram = turnDiagramOf(*preset);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme::well);
    painter.setFont(theme::smallFont());
    drawDial(painter, diagram);

    const auto write = [&](double top, const QString& words, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(QRectF(wordsLeft, top, width() - wordsLeft - theme::grid, 30), Qt::TextWordWrap, words);
    };
    if (diagram.turn <= 0) {
        write(16, tr("The camera does not turn"), theme::quietText);
        return;
    }
    write(16, tr("Half way in %1").arg(secondsText(diagram.quarters[1])), theme::text);
    write(34, tr("There in %1").arg(secondsText(diagram.arrival)), theme::text);
    if (preset->look.glideTime <= 0) {
        write(68, tr("No glide to a new target"), theme::quietText);
        return;
    }
    write(68, tr("Glides over %1").arg(secondsText(preset->look.glideTime)), theme::quietText);
    painter.setPen(QPen(theme::accent, 4, Qt::SolidLine, Qt::RoundCap));
    for (const double fraction : diagram.glide) {
        painter.drawPoint(QPointF(lerp(wordsLeft + 2, width() - 14.0, fraction), 96));
    }
}

} // namespace twoshot
