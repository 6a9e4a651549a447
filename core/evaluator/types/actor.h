#pragma once

#include "core/assets/fight_actor.h"
#include "core/base/name.h"
#include "core/evaluator/types/preset.h"

namespace twoshot {

/// The game's own id for an actor.
using ActorId = std::uint64_t;

/// An actor's bones at the end of a step. Only bones that a shot is anchored on are asked for.
class Skeleton {
public:
    virtual ~Skeleton() = default;
    /// The bone's offset from the actor's feet, in their local space. Empty if there is no such bone.
    virtual std::optional<Vec3> offsetOf(std::string_view bone) const = 0;
};

/// An extra lock-on point on an actor. The main one is the frame point, `frameHeight` above their feet.
struct ActorPoint {
    std::string_view name = {};
    /// From the actor's feet, in their local space.
    Vec3 offset{0};
};

struct Actor {
    ActorId id = 0;
    /// At the feet.
    Vec3 position{0};
    double yaw = 0;
    double frameHeight = 0;
    double height = 180;
    double radius = 35;
    /// For the readout, and for a role of that name.
    std::string_view name = {};

    // These apply when the actor is a target.
    bool lockable = true;
    /// The greatest distance at which they can be locked. 0 means the preset's.
    double reach = 0;
    double acquireWeight = 1;
    Preset preset = {};
    double presetPriority = priority::target;
    std::span<const ActorPoint> lockPoints = {};
    /// It may be null.
    const Skeleton* skeleton = nullptr;

    Vec3 framePoint() const { return position + Vec3(0, 0, frameHeight); }
};

/// Identifies a lock-on point: an actor, and one of their points.
struct TargetRef {
    ActorId actor = 0;
    /// 0 is the frame point, and 1 the first lock point.
    std::uint32_t point = 0;

    bool operator==(const TargetRef&) const = default;
};

} // namespace twoshot
