#include "viewport/overlays/candidate_overlay.h"

#include "widgets/look/theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace twoshot {
namespace {

class CandidatePainter {
    Q_DECLARE_TR_FUNCTIONS(CandidatePainter)

public:
    CandidatePainter(QPainter& painter, const Pane& stage)
        : m_painter(painter), m_stage(stage), m_view(stage.camera, stage.picture.aspect()) {}

    void draw(const CollisionReport& report) {
        std::vector<CandidateReport> candidates = report.candidates;
        std::ranges::sort(candidates, {},
                          [](const CandidateReport& one) { return std::pair(!one.isChosen, one.cost); });
        if (candidates.empty() && report.probe == report.authored) {
            label(report.probe, tr("Nothing in the way"), theme::quietText);
            return;
        }
        mark(report.pivot, report.authored, theme::accent, 1.2, Qt::DashLine);
        for (const CandidateReport& candidate : candidates) {
            if (!candidate.wasSwept && !candidate.isChosen) {
                dot(candidate.position, theme::faded(theme::text, 0.35), 4);
                continue;
            }
            const QString cost = QLocale().toString(candidate.cost, 'f', 2);
            const QColor colour =
                candidate.isChosen ? theme::exact : theme::faded(theme::text, candidate.cost < 2 ? 0.8 : 0.45);
            mark(report.pivot, candidate.position, colour, candidate.isChosen ? 2.0 : 0.7, Qt::SolidLine);
            label(candidate.position, candidate.isChosen ? tr("Chosen %1").arg(cost) : cost, colour);
        }
        label(report.authored, tr("Authored"), theme::accent);
    }

private:
    void mark(const Vec3& pivot, const Vec3& place, const QColor& colour, double width, Qt::PenStyle style) {
        m_painter.setPen(QPen(colour, width, style));
        drawWorldLine(m_painter, m_stage.picture, m_view, pivot, place);
        dot(place, colour, 4 + 2 * width);
    }

    void dot(const Vec3& place, const QColor& colour, double size) {
        if (const std::optional<Spot> spot = m_view.spotOf(place)) {
            m_painter.setPen(QPen(colour, size, Qt::SolidLine, Qt::RoundCap));
            m_painter.drawPoint(m_stage.picture.pointOf(*spot));
        }
    }

    /// The best are labelled first, and a label that would cover another is left out.
    void label(const Vec3& place, const QString& text, const QColor& colour) {
        const std::optional<Spot> spot = m_view.spotOf(place);
        if (!spot || m_stage.isInset) {
            return;
        }
        const QPointF at = m_stage.picture.pointOf(*spot) + QPointF(7, -5);
        const QRectF room = QFontMetricsF(m_painter.font()).boundingRect(text).translated(at);
        if (std::ranges::none_of(m_labels, [&](const QRectF& other) { return other.intersects(room); })) {
            m_labels.push_back(room);
            m_painter.setPen(colour);
            m_painter.drawText(at, text);
        }
    }

    QPainter& m_painter;
    const Pane& m_stage;
    View m_view;
    std::vector<QRectF> m_labels;
};

} // namespace

void drawCandidates(QPainter& painter, const Pane& stage, const Frame& frame) {
    if (frame.rig.collision.probeRadius > 0) {
        painter.save();
        painter.setClipRect(stage.picture.rect, Qt::IntersectClip);
        painter.setFont(theme::smallFont());
        CandidatePainter(painter, stage).draw(frame.rig.collision);
        painter.restore();
    }
}

} // namespace twoshot
