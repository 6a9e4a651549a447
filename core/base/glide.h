#pragma once

#include "core/base/easing.h"

namespace twoshot {

/// An eased move from where a value was onto a goal that may itself be moving. The goal counts only as the move
/// nears it, so one that swings about early on does not drag the camera to and fro.
template <class Value>
class Glide {
public:
    Glide() = default;
    Glide(const Value& from, const Value& rate, double duration, Ease ease)
        : m_from(from), m_rate(rate), m_duration(duration), m_ease(ease) {}

    bool isRunning() const { return m_elapsed < m_duration - instant; }
    void advance(double seconds) { m_elapsed += seconds; }

    Value towards(const Value& goal) const {
        if (!isRunning()) {
            return goal;
        }
        const double share = m_elapsed / m_duration;
        return lerp(m_from, goal, eased(m_ease, share)) + m_rate * (m_elapsed * (1 - share) * (1 - share));
    }

private:
    Value m_from{};
    Value m_rate{};
    double m_duration = 0;
    double m_elapsed = 0;
    Ease m_ease = Ease::Smooth;
};

} // namespace twoshot
