#pragma once

#include "core/editing/shot_edit.h"

// Edits of when things happen. Keys may pass each other but not share a frame, the first stays at 0, and a marker
// takes the keys that are pinned to it along.

namespace twoshot {

ShotEdit movePicks(const Shot& shot, const Picks& picks, double seconds);
/// The same, taking everything after the first of them along.
ShotEdit ripplePicks(const Shot& shot, const Picks& picks, double seconds);
/// All that a ripple moves, and all that a move does.
Picks withAllAfter(const Shot& shot, const Picks& picks);
Picks withPinnedKeys(const Shot& shot, const Picks& picks);

/// Stretches the picks away from `pivot` by a factor above 0.
ShotEdit scalePicks(const Shot& shot, const Picks& picks, double pivot, double factor, bool landsOnFrames);
/// Gives one thing an exact time.
ShotEdit retime(const Shot& shot, Track track, std::size_t row, double time);
/// Moves both ends of a shake or a time scale.
ShotEdit resize(const Shot& shot, Track track, std::size_t row, const Interval& interval);

/// Ripple: everything after `time` moves later.
ShotEdit insertTime(const Shot& shot, double time, double seconds);
/// Ripple: what starts within the stretch is deleted, and everything after it moves earlier.
ShotEdit removeTime(const Shot& shot, double time, double seconds);

/// When the first key goes, everything moves up so that the shot still starts at 0.
ShotEdit deletePicks(const Shot& shot, const Picks& picks);

struct Snapping {
    /// Off, a time is only rounded to the millisecond.
    bool isOn = true;
    /// In seconds. Further than this from anything, a time goes to the nearest frame.
    double reach = 0;
    /// A key is not drawn to another, where it could not be dropped.
    bool toKeys = false;
    /// Such as the fight's events.
    std::vector<double> otherTimes = {};
};

/// Where a drag to `time` lands. Nothing is drawn to what is `moving` with it.
double snappedTime(const Shot& shot, double time, const Snapping& snapping, const Picks& moving = {});

} // namespace twoshot
