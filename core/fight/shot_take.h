#pragma once

#include "core/evaluator/shot/solving.h"
#include "core/fight/take.h"

// What the editor asks of a take whose staging has a solo shot. Most of a shot has no memory, so these need not play
// up to the time that they are asked about, and cost the same anywhere in a shot of any length.

namespace twoshot {

/// The actors and the shot's space at a time of the shot. It keeps what it needs alive.
ShotScene sceneAt(const Take& take, double time);

/// The take's frame, but for its count of cuts. It takes any take.
Frame glanceAt(Take& take, double time);

/// A solo shot shows exactly its keys. This is what a game would do about the level instead, if anything.
std::optional<Phrase> wallAvoidanceAt(const Take& take, double time);
/// Where the camera is, to draw its path or its speed. It may leave out the easing back after a fault.
Vec3 cameraPositionAt(Take& take, double time);
/// In centimetres a second. A cut has none.
double cameraSpeedAt(Take& take, double time);

struct FaultyStretch {
    double from;
    double to;
    Phrase reason;
};
/// Where composed keys cannot be solved, as found by trying every `stride` seconds and one key in each.
std::vector<FaultyStretch> faultsWithin(const Take& take, const Interval& times, double stride);

} // namespace twoshot
