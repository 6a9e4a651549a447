#pragma once

#include "core/audit/everywhere.h"
#include "widgets/audit/plan_picture.h"

#include <QWidget>

namespace twoshot {

/// A shot's trials all over a level.
struct TrialResults {
    LevelPlan plan;
    TrialPlacements trialPlacements;
    /// One for each placement.
    std::vector<Outcome> outcomes;
};

/// A level from above, with X to the right. At each place there is a wedge for each way that the target may lie.
class LevelPlanView : public QWidget {
    Q_OBJECT

public:
    explicit LevelPlanView(QWidget* parent = nullptr);

    /// Each wedge shows the worst of those trials that lie on it.
    void showTrials(std::shared_ptr<const TrialResults> survey, const std::vector<std::size_t>& trials);
    void mark(std::optional<std::size_t> trial);
    QPointF pointOf(std::size_t trial) const { return wedgeOf(trial).boundingRect().center(); }

Q_SIGNALS:
    void chosen(std::size_t trial);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QTransform fromLevel() const;
    QPolygonF wedgeOf(std::size_t trial) const;
    void drawLegend(QPainter& painter) const;

    std::shared_ptr<const TrialResults> m_survey;
    PlanPicture m_ground;
    /// The worst are last.
    std::vector<std::size_t> m_trials;
    std::optional<std::size_t> m_marked;
};

} // namespace twoshot
