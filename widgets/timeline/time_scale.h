#pragma once

#include <QString>

#include <vector>

namespace twoshot {

/// Maps the times on show to the pixels of the tracks.
struct TimeScale {
    double from = 0;
    double to = 1;
    double left = 0;
    double right = 1;

    double pixelsASecond() const { return (right - left) / (to - from); }
    double xOf(double time) const { return left + (time - from) * pixelsASecond(); }
    double timeAt(double x) const { return from + (x - left) / pixelsASecond(); }

    /// Shows `factor` times as long a stretch, keeping the time under `x` where it is.
    void zoom(double factor, double x);
    void pan(double pixels);
};

struct RulerTick {
    double time;
    /// Empty for a minor tick. Whole seconds are labelled as such, and the ticks between them with their frame.
    QString label;
    bool isWholeSecond;
};

std::vector<RulerTick> ticksOf(const TimeScale& scale, double frameRate);

} // namespace twoshot
