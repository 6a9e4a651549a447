#pragma once

#include "core/audit/sample.h"

namespace twoshot {

/// Looks at each frame of one take in turn. Its last findings are added when it is destroyed.
class Judge {
public:
    Judge(const Thresholds& limits, Findings& findings) : m_limits(limits), m_findings(findings) {}
    virtual ~Judge() = default;

    virtual void see(const Sample& sample) = 0;

protected:
    const Thresholds& m_limits;
    Findings& m_findings;
};

using Judges = std::vector<std::unique_ptr<Judge>>;

/// What is in the way: insideGeometry, hidden and playerHidesTarget.
void addSightJudges(Judges& judges, const Thresholds& limits, Findings& findings);
/// What is where on screen: outOfFrame, offSpot, crossesLine and weakCut.
void addFramingJudges(Judges& judges, const Thresholds& limits, Findings& findings);
/// How the camera moves: turnRate, travel, pop, restless and handBack.
void addMotionJudges(Judges& judges, const Thresholds& limits, Findings& findings);

/// In degrees, whatever the axis.
double turnBetween(const Axes& first, const Axes& second);

/// How far the fighter who is further from their spot is from it. It is 0 where no spots are wanted.
double spotErrorOf(const Sample& sample);

} // namespace twoshot
