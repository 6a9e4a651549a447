#include "widgets/timeline/time_axis.h"

#include "core/assets/shared_settings.h"

#include <QCoreApplication>

#include <cmath>

namespace twoshot {
namespace {

/// The steps that a ruler may count in, in frames, each a multiple of some before it.
std::vector<long> stepsFor(long framesASecond) {
    std::vector<long> steps;
    for (const long frames : {1, 2, 5, 6, 10, 12, 15, 30}) {
        if (frames < framesASecond && framesASecond % frames == 0 &&
            (frames % 6 != 0 || framesASecond % 5 != 0 || frames == 30)) {
            steps.push_back(frames);
        }
    }
    for (const long seconds : {1, 2, 5, 10, 30, 60, 120, 300, 600, 3600}) {
        steps.push_back(seconds * framesASecond);
    }
    return steps;
}

} // namespace

void TimeAxis::zoom(double factor, double x) {
    constexpr double shortest = 0.2;
    const double anchor = timeAt(x);
    const double length = std::clamp((to - from) * factor, shortest, 1.25 * longestDuration);
    from = std::max(anchor - (x - left) / (right - left) * length, earliest);
    to = from + length;
    fits = false;
}

void TimeAxis::pan(double pixels) {
    const double shift = std::clamp(from - pixels / pixelsPerSecond(), earliest, longestDuration) - from;
    fits = false;
    from += shift;
    to += shift;
}

std::vector<RulerTick> ticksOf(const TimeAxis& axis, double frameRate) {
    constexpr double labelRoom = 48;
    constexpr double tickRoom = 6;
    const long framesASecond = std::lround(frameRate);
    const std::vector<long> steps = stepsFor(framesASecond);
    const auto firstWith = [&](double room, long dividing) {
        const auto found = std::ranges::find_if(steps, [&](long step) {
            return static_cast<double>(step) / frameRate * axis.pixelsPerSecond() >= room && dividing % step == 0;
        });
        return found == steps.end() ? steps.back() : *found;
    };
    const long major = firstWith(labelRoom, 0);
    const long minor = firstWith(tickRoom, major);

    std::vector<RulerTick> ticks;
    const long first = static_cast<long>(axis.from * frameRate) / minor * minor;
    for (long frame = first; static_cast<double>(frame) <= axis.to * frameRate; frame += minor) {
        const bool isWholeSecond = frame % framesASecond == 0;
        const QString label = isWholeSecond ? QCoreApplication::translate("Timeline", "%1 s").arg(frame / framesASecond)
                                            : QCoreApplication::translate("Timeline", "f%1", "frame").arg(frame);
        ticks.push_back(
            {static_cast<double>(frame) / frameRate, frame % major == 0 ? label : QString(), isWholeSecond});
    }
    return ticks;
}

} // namespace twoshot
