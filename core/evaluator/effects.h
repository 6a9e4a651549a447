#pragma once

#include "core/evaluator/frame.h"
#include "core/evaluator/view.h"

namespace twoshot {

/// What effects add to a camera, in degrees. The horizon stays level.
struct Jolt {
    /// Yaw and pitch.
    Vec2 turn{0};
    double lens = 0;
};

/// The lens stays one that can be drawn.
double kicked(double fieldOfView, const Jolt& jolt);
Pose jolted(Pose camera, const Jolt& jolt);

/// A yaw and a pitch, each within -1 to 1, that wander with `phase`.
Vec2 wanderAt(double phase, std::uint32_t seed);
/// How much of a shake is left, from 0 to 1.
double shakeStrength(double age, double duration, double frequency);

const Effect& effectOf(const Effects& effects, LockMoment moment);

/// The lens kicks, shakes and handheld wander that are playing.
class EffectPlayer {
public:
    void play(LockMoment moment, const Effects& effects);

    /// The wander fades to that of `handheld`, or away when that is null or off.
    void advance(const Handheld* handheld, double seconds);

    Jolt jolt() const;

    /// A bit for each moment whose effect is playing.
    std::uint8_t playing() const;

private:
    struct Playing {
        LockMoment moment = LockMoment::Locked;
        std::uint32_t seed = 0;
        double age = 0;
        double lensKick = 0;
        double kickTime = 0;
        double shake = 0;
        double shakeTime = 0;
        double frequency = 0;

        bool isOver() const { return age >= std::max(kickTime, shakeTime); }
    };

    /// The latest few. One that has not finished when its place is needed is by then all but spent.
    std::array<Playing, 4> m_playing{};
    std::uint32_t m_started = 0;

    double m_wander = 0;
    double m_wanderFrequency = 0;
    double m_wanderPhase = 0;
};

} // namespace twoshot
