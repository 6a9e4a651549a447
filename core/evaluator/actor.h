#pragma once

#include "core/assets/fight_actor.h"
#include "core/base/name.h"
#include "core/evaluator/preset.h"

namespace twoshot {

/// The host's own name for an actor.
using ActorId = std::uint64_t;

/// An actor's bones as they stand at the end of a step. It is asked only for those that a shot is anchored on.
class Skeleton {
public:
    virtual ~Skeleton() = default;
    /// From the feet, turning with the actor.
    virtual std::optional<Vec3> offsetOf(std::string_view bone) const = 0;
};

/// A place on an actor that can be locked besides their frame point.
struct ActorPoint {
    std::string_view name = {};
    /// From the feet, turning with the actor.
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

    // What a target brings.
    bool lockable = true;
    /// 0 takes the preset's.
    double reach = 0;
    double acquireWeight = 1;
    Preset preset = {};
    double presetPriority = priority::target;
    std::span<const ActorPoint> lockPoints = {};
    /// It may be null.
    const Skeleton* skeleton = nullptr;

    Vec3 framePoint() const { return position + Vec3(0, 0, frameHeight); }
};

/// A place that can be locked.
struct Mark {
    ActorId actor = 0;
    /// 0 is the frame point, and 1 the first lock point.
    std::uint32_t point = 0;

    bool operator==(const Mark&) const = default;
};

} // namespace twoshot
