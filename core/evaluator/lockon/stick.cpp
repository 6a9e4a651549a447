#include "core/evaluator/lockon/stick.h"

#include "core/base/easing.h"

namespace twoshot {
namespace {

/// The fraction of the stick's range over which the offset slows to a stop.
constexpr double softEnd = 0.25;

Vec2 rangesOf(const StickRules& rules) {
    return rules.enabled ? Vec2(rules.yawRange, rules.pitchRange) : Vec2(0);
}

} // namespace

Stick::Stick(const Vec2& steer, const StickRules& rules) : m_pushed(steer * rangesOf(rules) * (1 + softEnd)) {}

void Stick::advance(const Vec2& turn, const StickRules& rules, double seconds) {
    if (turn == Vec2(0)) {
        m_stillFor += seconds;
        return;
    }
    const Vec2 furthest = rangesOf(rules) * (1 + softEnd);
    m_pushed = glm::clamp(pushed(rules) + turn, -furthest, furthest);
    m_stillFor = 0;
}

Vec2 Stick::offset(const StickRules& rules) const {
    if (m_pushed == Vec2(0)) {
        return m_pushed;
    }
    const Vec2 ranges = rangesOf(rules);
    const Vec2 now = pushed(rules);
    return {softClamp(now.x, -ranges.x, ranges.x, ranges.x * softEnd),
            softClamp(now.y, -ranges.y, ranges.y, ranges.y * softEnd)};
}

Vec2 Stick::steer(const StickRules& rules) const {
    return offset(rules) / glm::max(rangesOf(rules), timeEpsilon);
}

Vec2 Stick::pushed(const StickRules& rules) const {
    return m_pushed * (1 - smoothstep(rules.returnDelay, rules.returnDelay + rules.returnTime, m_stillFor));
}

} // namespace twoshot
