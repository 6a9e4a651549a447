#pragma once

#include "core/evaluator/collision/report.h"
#include "core/evaluator/rig/requests.h"

#include <string>
#include <vector>

namespace twoshot {

enum class ViewSource : std::uint8_t { Default, Volume, Gameplay };

/// The view that the director has on top.
struct Showing {
    LoadedRig rig = {};
    /// The first filled slot.
    LoadedRig base = {};
    ViewSource source = ViewSource::Default;
    /// Of the volume or the request.
    std::uint64_t id = 0;
    double priority = priority::defaultView;
    std::optional<ActorId> subject = {};
    /// The game's own camera stands in for the rig's.
    bool isExternal = false;

    bool operator==(const Showing&) const = default;
};

/// A state or a layer that is in force, wholly or in part.
struct LayerReport {
    Name label = {};
    /// For a state, its row.
    std::optional<std::size_t> state = {};
    double priority = 0;
    double weight = 0;
    /// By Layered.
    std::array<bool, 4> changes = {};
    /// The values with this and all beneath it applied.
    LayeredValues values = {};

    bool operator==(const LayerReport&) const = default;
};

/// What the player's camera is doing, beneath any lock or shot.
struct RigReport {
    Showing showing = {};
    /// Before the states, and after them and the shoulder.
    LayeredValues base = {};
    LayeredValues values = {};
    /// Lowest first.
    std::vector<LayerReport> layers = {};
    std::vector<Name> tags = {};
    Shoulder shoulder = Shoulder::Right;
    /// The shoulder is not the one that the rig and its states give.
    bool isMirrored = false;
    /// The view's own camera before walls, and what it is of. In third person that is the pivot.
    Pose camera = {};
    Vec3 subject{0};
    /// Where the player is aiming: without tilt, lag, drift or effects.
    Rotation aim = {};
    double nearPlane = 0;
    CollisionReport collision = {};
    bool lockFrames = false;
    bool isBlending = false;
    bool isIdle = false;
    /// The camera is in the player's head, so their body should not be drawn.
    bool hidesPlayer = false;

    bool operator==(const RigReport&) const = default;
};

} // namespace twoshot
