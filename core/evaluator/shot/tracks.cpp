#include "core/evaluator/shot/tracks.h"

#include "core/evaluator/effects/effect_player.h"
#include "core/evaluator/effects/shake.h"

namespace twoshot {

double timeScaleAt(const Shot& shot, double time) {
    double scale = 1;
    for (const TimeScale& span : shot.timeScales) {
        const bool covers = time + timeEpsilon >= span.time && time + timeEpsilon < span.time + span.duration;
        scale *= covers ? span.scale : 1;
    }
    return time + timeEpsilon < durationOf(shot) ? scale : 1;
}

double nextTimeScaleChange(const Shot& shot, double time) {
    double next = HUGE_VAL;
    for (const TimeScale& span : shot.timeScales) {
        for (const double edge : {span.time, std::min(span.time + span.duration, durationOf(shot))}) {
            next = edge > time + timeEpsilon ? std::min(next, edge) : next;
        }
    }
    return next;
}

double worldTimeBetween(const Shot& shot, double from, double to) {
    double passed = 0;
    while (from < to) {
        const double next = std::min(nextTimeScaleChange(shot, from), to);
        passed += timeScaleAt(shot, from) * (next - from);
        from = next;
    }
    return passed;
}

Vec2 shakeAt(const Shot& shot, double time, double heldBack) {
    Vec2 turn(0);
    std::uint32_t seed = 0;
    for (const Shake& shake : shot.shakes) {
        const bool isReal = shake.clock == Clock::Real;
        const double age = isReal ? time - shake.time : worldTimeBetween(shot, shake.time, time);
        ++seed;
        if (age > 0 && age < shake.duration) {
            const double phase = (age + (isReal ? heldBack : 0)) * shake.frequency;
            turn += noiseTurnAt(phase, seed) * (shake.amount * shakeStrength(age, shake.duration, shake.frequency));
        }
    }
    return turn;
}

} // namespace twoshot
