#pragma once

#include "core/audit/sample.h"

namespace twoshot {

/// Checks each frame of one take in turn against some of the audit's rules. Its last findings are added when it is
/// destroyed.
class RuleChecker {
public:
    RuleChecker(const Thresholds& limits, Findings& findings) : m_limits(limits), m_findings(findings) {}
    virtual ~RuleChecker() = default;

    virtual void see(const Sample& sample) = 0;

protected:
    const Thresholds& m_limits;
    Findings& m_findings;
};

using RuleCheckers = std::vector<std::unique_ptr<RuleChecker>>;

/// What is in the way: insideGeometry, hidden, playerHidesTarget, enemyHidesPlayer and playerFillsPicture.
void addSightRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings);
/// What is where on screen: outOfFrame, offSpot, crossesLine and weakCut.
void addFramingRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings);
/// How the camera moves: turnRate, travel, pop, restless and handBack.
void addMotionRules(RuleCheckers& checkers, const Thresholds& limits, Findings& findings);

/// In degrees, whatever the axis.
double turnBetween(const Axes& first, const Axes& second);

/// How far the fighter who is further from their spot is from it. It is 0 where no spots are wanted.
double spotErrorOf(const Sample& sample);

} // namespace twoshot
