#include "core/evaluator/effects/effect_player.h"

#include "core/evaluator/effects/shake.h"

namespace twoshot {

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
    const bool isHandheld = handheld && handheld->enabled;
    const double amount = isHandheld ? handheld->amount : 0;
    m_handheldAmount =
        amount == 0 && m_handheldAmount < still ? 0 : lagBehind(m_handheldAmount, amount, amount, fadingSpeed, seconds);
    m_handheldFrequency = isHandheld ? handheld->frequency : m_handheldFrequency;
    m_handheldPhase += m_handheldFrequency * seconds;
}

ShakeOffset EffectPlayer::shakeOffset() const {
    ShakeOffset sum;
    if (m_handheldAmount > 0) {
        sum.turn = noiseTurnAt(m_handheldPhase, 0) * m_handheldAmount;
    }
    for (const Playing& effect : m_playing) {
        if (effect.isOver()) {
            continue;
        }
        constexpr double kickPeak = 0.25;
        const double withLensKick = fractionOf(effect.age, effect.kickTime);
        sum.lens += effect.lensKick * (smoothstep(0, kickPeak, withLensKick) - smoothstep(kickPeak, 1, withLensKick));

        sum.turn += noiseTurnAt(effect.age * effect.frequency, effect.seed) *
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
