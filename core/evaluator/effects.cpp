#include "core/evaluator/effects.h"

#include "core/base/noise.h"

namespace twoshot {
double kicked(double fieldOfView, const Jolt& jolt) {
    return std::clamp(fieldOfView + jolt.lens, std::min(fieldOfView, 1.0), std::max(fieldOfView, 179.0));
}

Pose jolted(Pose camera, const Jolt& jolt) {
    camera.rotation.yaw += jolt.turn.x;
    camera.rotation.pitch += jolt.turn.y;
    camera.fieldOfView = kicked(camera.fieldOfView, jolt);
    return camera;
}

Vec2 wanderAt(double phase, std::uint32_t seed) {
    // At rates that do not divide, so that the view does not rock along one diagonal.
    return {noise(phase, 2 * seed), noise(phase * 1.31, 2 * seed + 1)};
}

double shakeStrength(double age, double duration, double frequency) {
    // It dies away as a square, which the eye reads as even, and takes half a swing to start.
    const double left = 1 - shareOf(age, duration);
    return left * left * smoothstep(2 * age * frequency);
}

const Effect& effectOf(const Effects& effects, LockMoment moment) {
    const std::array ofMoment{&effects.onLock, &effects.onSwitch, &effects.onRelease, &effects.onBreak,
                              &effects.onBreak};
    return *ofMoment[static_cast<std::size_t>(moment)];
}

void EffectPlayer::play(LockMoment moment, const Effects& effects) {
    const Effect& effect = effectOf(effects, moment);
    const double scale = effects.enabled ? effects.scale : 0;
    const double kick = effect.lensKick * scale;
    const double shake = effect.shake * scale;
    if (kick != 0 || shake != 0) {
        ++m_started;
        m_playing[m_started % m_playing.size()] = {.moment = moment,
                                                   .seed = m_started,
                                                   .lensKick = kick,
                                                   .kickTime = kick != 0 ? effects.kickTime : 0,
                                                   .shake = shake,
                                                   .shakeTime = shake != 0 ? effects.shakeTime : 0,
                                                   .frequency = effects.shakeFrequency};
    }
}

void EffectPlayer::advance(const Handheld* handheld, double seconds) {
    constexpr double fadingSpeed = 4;
    constexpr double still = 1e-4;
    for (Playing& effect : m_playing) {
        effect.age += seconds;
    }
    const bool wanders = handheld && handheld->enabled;
    const double amount = wanders ? handheld->amount : 0;
    m_wander = amount == 0 && m_wander < still ? 0 : lagBehind(m_wander, amount, amount, fadingSpeed, seconds);
    m_wanderFrequency = wanders ? handheld->frequency : m_wanderFrequency;
    m_wanderPhase += m_wanderFrequency * seconds;
}

Jolt EffectPlayer::jolt() const {
    Jolt sum;
    if (m_wander > 0) {
        sum.turn = wanderAt(m_wanderPhase, 0) * m_wander;
    }
    for (const Playing& effect : m_playing) {
        if (effect.isOver()) {
            continue;
        }
        constexpr double kickPeak = 0.25;
        const double kicked = shareOf(effect.age, effect.kickTime);
        sum.lens += effect.lensKick * (smoothstep(0, kickPeak, kicked) - smoothstep(kickPeak, 1, kicked));

        sum.turn += wanderAt(effect.age * effect.frequency, effect.seed) *
                    (effect.shake * shakeStrength(effect.age, effect.shakeTime, effect.frequency));
    }
    return sum;
}

std::uint8_t EffectPlayer::playing() const {
    unsigned bits = 0;
    for (const Playing& effect : m_playing) {
        bits |= effect.isOver() ? 0U : 1U << static_cast<unsigned>(effect.moment);
    }
    return static_cast<std::uint8_t>(bits);
}

} // namespace twoshot
