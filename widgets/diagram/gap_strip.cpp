#include "widgets/diagram/gap_strip.h"

#include "widgets/controls/labels.h"
#include "widgets/look/holding_marks.h"
#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr double barTop = 4;
constexpr double barHeight = 10;
constexpr double scaleTop = barTop + barHeight + 2;
constexpr double verdictTop = scaleTop + 15;
constexpr int wholeHeight = 61;

} // namespace

GapStrip::GapStrip(Preview& preview, QWidget* parent) : QWidget(parent), m_preview(preview) {
    setFixedHeight(wholeHeight);
    setCursor(Qt::SizeHorCursor);
    setAccessibleName(tr("Gap strip"));
    setToolTip(tooltipOf(tr("The shot at every gap: green where it is exact, striped amber where something gives, "
                            "crossed red where the target leaves the frame. Drag to try a gap.")));
}

void GapStrip::paintEvent(QPaintEvent* /*event*/) {
    const PosedPair pair = m_preview.posedPair();
    QPainter painter(this);
    if (pair.frame.wanted) {
        drawHolds(painter, QRectF(0, barTop, width(), barHeight),
                  gapStrip(pair, static_cast<std::size_t>(width() / 3)));
        drawVerdict(painter, pair.frame);
    } else {
        painter.fillRect(QRectF(0, barTop, width(), barHeight), theme::raised);
    }
    drawScale(painter);

    const double x = std::clamp(xOf(m_preview.shotPreview().gap), 3.0, width() - 3.0);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::window, 2));
    painter.setBrush(theme::visor);
    painter.drawRoundedRect(QRectF(x - 3, barTop - 4, 6, barHeight + 8), 3, 3);
}

void GapStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_preview.beginPosing();
        mouseMoveEvent(event);
    }
}

void GapStrip::mouseMoveEvent(QMouseEvent* event) {
    if (m_preview.isPosing()) {
        ShotPreview posed = m_preview.shotPreview();
        posed.gap = std::round(gapAlongStrip(event->position().x() / width()));
        m_preview.pose(posed);
    }
}

void GapStrip::drawScale(QPainter& painter) const {
    constexpr double labelWidth = 60;
    painter.setFont(theme::smallFont());
    painter.setPen(theme::quietText);
    painter.drawText(QRectF(0, scaleTop, labelWidth, theme::rowHeight), Qt::AlignLeft, tr("Gap"));
    for (const int metres : {1, 3, 6, 12, 20}) {
        const double x = std::round(xOf(metres * 100));
        painter.fillRect(QRectF(x, barTop, 1, barHeight), theme::faded(theme::well, 0.55));
        painter.drawText(QRectF(x - labelWidth / 2, scaleTop, labelWidth, theme::rowHeight), Qt::AlignHCenter,
                         tr("%1 m").arg(metres));
    }
}

void GapStrip::drawVerdict(QPainter& painter, const Frame& frame) const {
    // The diagram has no level, so that is told here. The readout has the details.
    QStringList lines;
    if (m_preview.frame().deviations.anyWall()) {
        lines.append(tr("The level moves the camera"));
    }
    for (const ReadoutLine& line : readoutOf(frame.deviations)) {
        if (line.tone == Tone::Limit) {
            lines.append(translated(line));
        }
    }
    QString auditResult = frame.wanted->holdsMidpointOnly ? tr("Exact: the pair is centred on its spots")
                                                          : tr("Exact: both are on their spots");
    QColor colour = theme::exact;
    if (!lines.isEmpty()) {
        auditResult = lines.join(QString::fromUtf8(readoutSeparator));
        colour = theme::failure;
    } else if (frame.deviations.any()) {
        auditResult = tr("Steered away from rest");
        colour = theme::quietText;
    }
    painter.setFont(theme::smallFont());
    painter.setPen(colour);
    painter.drawText(QRectF(0, verdictTop, width(), height() - verdictTop),
                     (lines.size() > 2 ? Qt::AlignTop : Qt::AlignVCenter) | Qt::TextWordWrap, auditResult);
}

} // namespace twoshot
