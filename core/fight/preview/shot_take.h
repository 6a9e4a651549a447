#pragma once

#include "core/evaluator/shot/solving.h"
#include "core/fight/preview/take.h"

// Fast queries on a take with a solo shot. Most of a shot has no damping, so these need not play up to the given time,
// and cost the same anywhere in a shot of any length.

namespace twoshot {

/// The actors and the shot's space at a time of the shot. It keeps what it needs alive.
ShotScene sceneAt(const Take& take, double time);

/// Like Take::frameAt, but faster for a solo shot, and without a valid count of cuts or list of shot events.
Frame quickFrameAt(Take& take, double time);

/// A solo shot shows exactly its keys. This is what a game would do about the level instead, if anything.
std::optional<Phrase> wallAvoidanceAt(const Take& take, double time);
/// Where the camera is, to draw its path or its speed. It may leave out the easing back after a fault.
Vec3 cameraPositionAt(Take& take, double time);
/// In centimetres per second. A cut has none.
double cameraSpeedAt(Take& take, double time);

struct FaultSpan {
    double from;
    double to;
    Phrase reason;
};
/// Where composed keys cannot be solved, as found by trying every `stride` seconds and one key in each.
std::vector<FaultSpan> faultsWithin(const Take& take, const Interval& times, double stride);

} // namespace twoshot
