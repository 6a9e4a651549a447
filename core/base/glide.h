#pragma once

#include "core/base/easing.h"

namespace twoshot {

/// An eased interpolation from a fixed start to a moving goal. The goal has little weight early on, so its early motion
/// does not drag the camera about.
template <class Value>
class Glide {
public:
    Glide() = default;
    Glide(const Value& from, const Value& rate, double duration, Ease ease)
        : m_from(from), m_rate(rate), m_duration(duration), m_ease(ease) {}

    bool isRunning() const { return m_elapsed < m_duration - timeEpsilon; }
    void advance(double seconds) { m_elapsed += seconds; }

    Value towards(const Value& goal) const {
        if (!isRunning()) {
            return goal;
        }
        const double fraction = m_elapsed / m_duration;
        return lerp(m_from, goal, eased(m_ease, fraction)) + m_rate * (m_elapsed * (1 - fraction) * (1 - fraction));
    }

private:
    Value m_from{};
    Value m_rate{};
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
};

} // namespace twoshot
