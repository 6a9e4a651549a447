#pragma once

#include "core/assets/auto_view.h"
#include "core/assets/fight_event.h"
#include "core/evaluator/actor.h"
#include "core/evaluator/rig/rig_values.h"

#include <variant>

namespace twoshot {

// What a host asks of the player's camera.

/// The host's own name for something that it may end: a shot, an override, a layer, a view or a paired action.
using Handle = std::uint64_t;
/// The evaluator's own, for a rig's idle shot.
constexpr Handle idleShotHandle = ~Handle{0};

/// Ends whatever has the handle. With an actor, only their part in it.
struct End {
    Handle handle = 0;
    std::optional<ActorId> actor = {};

    bool ends(Handle other, const std::optional<ActorId>& source) const {
        return other == handle && (!actor || actor == source);
    }
};

/// No rig empties the slot.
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

/// Asks the director for a view. Whatever is absent is the view's own.
struct ShowView {
    Handle handle = 0;
    LoadedRig rig = {};
    std::optional<double> priority = {};
    std::optional<double> blendTime = {};
    /// In game time.
    std::optional<double> duration = {};
    /// Whom a fixed, rail or top-down view is of, when that is not the player.
    std::optional<ActorId> subject = {};
};

/// The game's pick for Soft Follow. With none, it is the best candidate for a lock.
struct PickSoftTarget {
    std::optional<ActorId> target;
};

enum class Shoulder : std::uint8_t { Left, Right };

/// With no side, it swaps.
struct SetShoulder {
    std::optional<Shoulder> side = {};
};

/// Turns a top-down view to the right.
struct TurnView {
    int steps = 1;
};

/// Takes a top-down view nearer.
struct StepZoom {
    int steps = 1;
};

struct ResetPan {};

/// From 0 to 1 along the rail. With none, it rides nearest its target.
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
