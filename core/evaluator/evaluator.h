#pragma once

#include "core/evaluator/director/director.h"
#include "core/evaluator/director/paired_actions.h"
#include "core/evaluator/lockon/lock_rules.h"

#include <vector>

namespace twoshot {

/// The camera moves in ticks of this length, on a grid that starts with its first step, whatever the frame rate.
/// They are halved while a lock is hurried.
constexpr double tickLength = 1.0 / 60;

/// All that the evaluator remembers. It is a plain value: copy it to keep a moment, and step the copy to go on.
struct CameraState {
    /// As of the last whole tick, or the last request if that was later.
    Layers layers;
    LockMemory rules;
    DirectorMemory director;
    std::vector<RunningAction> actions;
    /// The time and the steering that have passed since then, and how far into a tick of the grid that was.
    double owedTime = 0;
    Vec2 owedTurn{0};
    /// How much of that time the game's own clock sat out.
    double owedStillness = 0;
    double intoTick = 0;

    /// The actors of the step before. There is no player until the first step.
    std::optional<Footprint> player;
    std::vector<Footprint> others;
    Vec3 playersVelocity{0};
    ReferenceFrame reference;
    Frame frame;
};

/// How many actors, tags, markers and claims of each kind a state makes room for.
constexpr std::size_t roomForEach = 256;

/// After this no step allocates, unless it holds more of something than there is room for. Copies keep no room.
void makeRoom(CameraState& state);

/// Moves the camera on by `seconds` of real time, which may be 0. The editor, the command line and the game all call
/// this. The first step finds the rig at rest behind the player. The frame is the state's own, and lasts until its next
/// step.
const Frame& step(const CameraAssets& assets, CameraState& state, const Input& input, double seconds);

} // namespace twoshot
