#pragma once

#include "core/evaluator/types/collision_report.h"
#include "core/evaluator/types/rig_requests.h"

#include <string>
#include <vector>

namespace twoshot {

enum class ViewSource : std::uint8_t { Default, Volume, Gameplay };

/// The view with the highest priority.
struct ActiveView {
    LoadedRig rig = {};
    /// The rig in the first slot that is filled.
    LoadedRig base = {};
    ViewSource source = ViewSource::Default;
    /// The id of the volume, or the handle of the request.
    std::uint64_t id = 0;
    double priority = priority::defaultView;
    std::optional<ActorId> subject = {};
    /// The game's own camera stands in for the rig's.
    bool isExternal = false;

    bool operator==(const ActiveView&) const = default;
};

/// A rig state or a pushed layer whose weight is above 0.
struct LayerReport {
    Name label = {};
    /// For a state, its row.
    std::optional<std::size_t> state = {};
    double priority = 0;
    double weight = 0;
    /// Which values it changes, indexed by Layered.
    std::array<bool, 4> changes = {};
    /// The values with this and all beneath it applied.
    RigValues values = {};

    bool operator==(const LayerReport&) const = default;
};

/// The state of the gameplay camera before any lock or shot.
struct RigReport {
    ActiveView activeView = {};
    /// The values before states, and after states and the shoulder swap.
    RigValues base = {};
    RigValues values = {};
    /// Lowest first.
    std::vector<LayerReport> layers = {};
    std::vector<Name> tags = {};
    Shoulder shoulder = Shoulder::Right;
    /// The shoulder is not the one that the rig and its states give.
    bool isMirrored = false;
    /// The view's camera before collision, and the point that it looks at. In third person that is the pivot.
    Pose camera = {};
    Vec3 subject{0};
    /// Where the player is aiming: without tilt, lag, drift or effects.
    Rotation aim = {};
    double nearPlane = 0;
    CollisionReport collision = {};
    bool lockHasCamera = false;
    bool isBlending = false;
    bool isIdle = false;
    /// The camera is in the player's head, so their body should not be drawn.
    bool hidesPlayer = false;

    bool operator==(const RigReport&) const = default;
};

} // namespace twoshot
