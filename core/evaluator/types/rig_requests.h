#pragma once

#include "core/assets/auto_view.h"
#include "core/assets/fight_event.h"
#include "core/evaluator/types/actor.h"
#include "core/evaluator/types/effective_rig.h"

#include <variant>

namespace twoshot {

// The host's requests for the gameplay camera.

/// The host's own id for something that it may end later: a shot, an override, a layer, a view or a paired action.
using Handle = std::uint64_t;
/// Reserved for a rig's idle shot.
constexpr Handle idleShotHandle = ~Handle{0};

/// Ends whatever has the handle. With an actor, only their part in it.
struct End {
    Handle handle = 0;
    std::optional<ActorId> actor = {};

    bool ends(Handle other, const std::optional<ActorId>& source) const {
        return other == handle && (!actor || actor == source);
    }
};

/// Puts a rig in a slot. An empty rig clears the slot.
struct SetRig {
    RigSlot slot = RigSlot::Default;
    LoadedRig rig = {};
};

struct SetTag {
    Name tag;
    bool isHeld = true;
    /// The states that it switches do not blend.
    bool isAtOnce = false;
};

/// It lasts until it is ended, or its owner leaves the scene.
struct PushLayer {
    Handle handle = 0;
    std::shared_ptr<const RigLayer> layer;
    ActorId owner = 0;
};

/// Requests a view. Options that are left empty come from the view's rig.
struct ShowView {
    Handle handle = 0;
    LoadedRig rig = {};
    std::optional<double> priority = {};
    std::optional<double> blendTime = {};
    /// In game time.
    std::optional<double> duration = {};
    /// The subject of a fixed, rail or top-down view. Empty means the player.
    std::optional<ActorId> subject = {};
};

/// Sets the Soft Follow target. Empty means the best lock-on candidate.
struct PickSoftTarget {
    std::optional<ActorId> target;
};

enum class Shoulder : std::uint8_t { Left, Right };

/// Sets the shoulder. With `side` empty, it swaps.
struct SetShoulder {
    std::optional<Shoulder> side = {};
};

/// Turns a top-down view to the right.
struct TurnView {
    int steps = 1;
};

/// Zooms a top-down view in.
struct StepZoom {
    int steps = 1;
};

struct ResetPan {};

/// Sets a rail camera's position, from 0 to 1 along the rail. Empty means the point nearest its target.
struct RideRail {
    std::optional<double> place;
};

using ViewControl = std::variant<SetShoulder, TurnView, StepZoom, ResetPan, RideRail>;

/// Gives every modifier of a kind its trauma, its recoil or its zoom, from 0 to 1.
struct CueModifiers {
    ModifierKind kind = ModifierKind::Shake;
    double amount = 1;
};

/// The player's input besides looking. The axes run from -1 to 1.
struct ViewAxes {
    double zoom = 0;
    /// Right and up the picture.
    Vec2 pan{0};
    Spot pointer{0};
};

} // namespace twoshot
