#pragma once

#include "core/evaluator/effects/shake.h"
#include "core/evaluator/projection/view.h"
#include "core/evaluator/types/frame.h"

namespace twoshot {

const Effect& effectOf(const Effects& effects, LockMoment moment);

/// Plays a lock's lens kicks, shakes and handheld noise.
class EffectPlayer {
public:
    void play(LockMoment moment, const Effects& effects);

    /// The handheld noise fades to the amount in `handheld`, or to nothing if that is null or off.
    void advance(const Handheld* handheld, double seconds);

    ShakeOffset shakeOffset() const;

    /// A bit for each LockMoment whose effect is playing.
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

    /// A ring buffer. An effect that is overwritten has by then almost died away.
    std::array<Playing, 4> m_playing{};
    std::uint32_t m_started = 0;

    double m_handheldAmount = 0;
    double m_handheldFrequency = 0;
    double m_handheldPhase = 0;
};

} // namespace twoshot
