#include "widgets/audit/level_plan_view.h"

#include "widgets/look/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace twoshot {
namespace {

constexpr int legendHeight = 6 * theme::grid;

enum class Grade : std::uint8_t { Passes, CanBeMended, Fails };

Grade gradeOf(const Outcome& outcome) {
    if (!outcome.failure) {
        return Grade::Passes;
    }
    return outcome.mirroringFixes || outcome.avoidingFixes || outcome.bothFix ? Grade::CanBeMended : Grade::Fails;
}

/// Each grade has a fill of its own kind as well as a colour.
void drawGraded(QPainter& painter, const QPolygonF& shape, Grade grade) {
    const std::array pens{QPen(Qt::NoPen), QPen(theme::caution, 1.2), QPen(Qt::NoPen)};
    const std::array fills{theme::exact.darker(170), theme::caution.darker(260), theme::failure};
    painter.setPen(pens[static_cast<std::size_t>(grade)]);
    painter.setBrush(fills[static_cast<std::size_t>(grade)]);
    painter.drawPolygon(shape);
}

} // namespace

LevelPlanView::LevelPlanView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Plan of the level"));
    setMinimumSize(100 * theme::grid, 70 * theme::grid);
}

void LevelPlanView::showTrials(std::shared_ptr<const TrialResults> survey, const std::vector<std::size_t>& trials) {
    m_survey = std::move(survey);
    m_marked.reset();
    m_trials = trials;
    std::ranges::stable_sort(m_trials, {}, [this](std::size_t trial) { return gradeOf(m_survey->outcomes[trial]); });

    m_ground = PlanPicture(m_survey->plan);
    update();
}

void LevelPlanView::mark(std::optional<std::size_t> trial) {
    m_marked = trial;
    update();
}

void LevelPlanView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    m_ground.paint(painter, rect().adjusted(0, 0, 0, -legendHeight));
    painter.setRenderHints(QPainter::Antialiasing);
    drawLegend(painter);
    if (!m_survey) {
        return;
    }
    for (const std::size_t trial : m_trials) {
        drawGraded(painter, wedgeOf(trial), gradeOf(m_survey->outcomes[trial]));
    }
    if (m_marked) {
        painter.setPen(QPen(theme::visor, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(wedgeOf(*m_marked));
    }
}

void LevelPlanView::mousePressEvent(QMouseEvent* event) {
    const auto hit = std::find_if(m_trials.rbegin(), m_trials.rend(), [&](std::size_t trial) {
        return wedgeOf(trial).containsPoint(event->position(), Qt::OddEvenFill);
    });
    if (hit != m_trials.rend()) {
        Q_EMIT chosen(*hit);
    }
}

QTransform LevelPlanView::fromLevel() const {
    return m_ground.fittedTo(rect().adjusted(0, 0, 0, -legendHeight));
}

QPolygonF LevelPlanView::wedgeOf(std::size_t trial) const {
    const TrialPlacement& trialPlacement = m_survey->trialPlacements.all[trial];
    const double reach = m_survey->trialPlacements.spacing * 0.44;
    const double half = 180.0 / TrialPlacements::headings - 4;
    const QPolygonF wedge(
        {{reach * 0.2, 0}, QLineF::fromPolar(reach, half).p2(), QLineF::fromPolar(reach, -half).p2()});
    return (QTransform().translate(trialPlacement.feet.x, trialPlacement.feet.y).rotate(trialPlacement.heading) *
            fromLevel())
        .map(wedge);
}

void LevelPlanView::drawLegend(QPainter& painter) const {
    painter.setFont(theme::smallFont());
    QPointF at(2, height() - legendHeight / 2.0);
    for (const auto& [grade, words] :
         {std::pair(Grade::Passes, tr("Passes")), std::pair(Grade::CanBeMended, tr("Fails, but can be mended")),
          std::pair(Grade::Fails, tr("Fails"))}) {
        drawGraded(painter, QPolygonF({{0, 0}, {12, -5}, {12, 5}}).translated(at), grade);
        painter.setPen(theme::quietText);
        painter.drawText(QRectF(at + QPointF(18, -legendHeight / 2.0), QSizeF(width(), legendHeight)), Qt::AlignVCenter,
                         words);
        at.rx() += painter.fontMetrics().horizontalAdvance(words) + 9 * theme::grid;
    }
}

} // namespace twoshot
