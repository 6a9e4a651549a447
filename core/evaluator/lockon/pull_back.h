#pragma once

#include "core/assets/lock_on_preset.h"
#include "core/base/spring.h"

namespace twoshot {

/// A spring never quite returns, so a pull-back under this many centimetres is not reported.
constexpr double noticedPullBack = 0.5;

/// The extra arm length that fits both fighters. It grows quickly, holds, and shrinks slowly, so that the camera does
/// not pump.
class PullBack {
public:
    PullBack() = default;
    explicit PullBack(double restingAt) : m_spring(restingAt), m_held(restingAt), m_lastNeeded(restingAt) {}

    double value() const { return std::max(m_spring.value(), 0.0); }

    /// `needed` is held for the Stay Back For time. `passing` is a brief need, which is followed but not held.
    void advance(double needed, double passing, const Dynamics& dynamics, double seconds);

    /// Call when the target changes.
    void stopHolding() { m_held = 0; }

private:
    Spring m_spring;
    double m_held = 0;
    double m_lastNeeded = 0;
    double m_unneededFor = 0;
};

} // namespace twoshot
