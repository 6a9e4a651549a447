#pragma once

#include "core/editing/shot/shot_edit.h"

// Edits of when things happen. Keys may pass each other but not share a frame, the first stays at 0, and a marker
// takes all that is pinned to it along. A cut and its two keys move as one, and no other key passes them.

namespace twoshot {

ShotEdit movePicks(const Shot& shot, const Picks& picks, double seconds);
/// The same, taking everything after the first of them along.
ShotEdit ripplePicks(const Shot& shot, const Picks& picks, double seconds);
/// The selection with all that a ripple would move, and with all that is pinned to its markers.
Picks withAllAfter(const Shot& shot, const Picks& picks);
Picks withAllPinned(const Shot& shot, const Picks& picks);

/// Stretches the picks away from `pivot` by a factor above 0.
ShotEdit scalePicks(const Shot& shot, const Picks& picks, double pivot, double factor, bool landsOnFrames);
/// Gives one thing an exact time.
ShotEdit retime(const Shot& shot, Track track, std::size_t row, double time);
/// Moves both ends of a shake, a time scale or a sound. What is heard at each time stays there.
ShotEdit resize(const Shot& shot, Track track, std::size_t row, Interval interval);

/// Ripple: everything after `time` moves later.
ShotEdit insertTime(const Shot& shot, double time, double seconds);
/// Ripple: what starts within the stretch is deleted, and everything after it moves earlier.
ShotEdit removeTime(const Shot& shot, double time, double seconds);

/// When the first key goes, everything moves up so that the shot still starts at 0. A cut goes with either
/// of its keys, and later blocks close up on one that is deleted.
ShotEdit deletePicks(const Shot& shot, const Picks& picks);

struct Snapping {
    /// Off, a time is only rounded to the millisecond.
    bool isOn = true;
    /// In seconds. Further than this from anything, a time goes to the nearest frame.
    double reach = 0;
    /// Whether to snap to keys. A dragged key does not, since it cannot be dropped on another.
    bool toKeys = false;
    /// Such as the fight's events.
    std::vector<double> otherTimes = {};
};

/// The snapped time for a drag to `time`. It does not snap to anything in `moving`.
double snappedTime(const Shot& shot, double time, const Snapping& snapping, const Picks& moving = {});

} // namespace twoshot
