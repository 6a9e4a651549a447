#pragma once

#include "core/base/curve.h"

#include <QString>

#include <vector>

namespace twoshot {

/// Maps the times shown to the pixels of the tracks.
struct TimeAxis {
    double from = 0;
    double to = 1;
    double left = 0;
    double right = 1;
    /// It cannot be moved to before this.
    double earliest = 0;
    /// It follows the length of the take, until it is zoomed or panned.
    bool fits = true;

    double pixelsPerSecond() const { return (right - left) / (to - from); }
    double xOf(double time) const { return left + (time - from) * pixelsPerSecond(); }
    double timeAt(double x) const { return from + (x - left) / pixelsPerSecond(); }

    /// Cut to a little beyond the view, so that nothing is drawn at a huge size.
    double shownXOf(double time) const { return std::clamp(xOf(time), 0.0, right + left); }
    /// With the margins on either side.
    Interval inView() const { return {timeAt(left - 20), timeAt(right + 20)}; }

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

std::vector<RulerTick> ticksOf(const TimeAxis& axis, double frameRate);

} // namespace twoshot
