#pragma once

#include "core/evaluator/gave.h"
#include "core/evaluator/view.h"

#include <cstdint>

namespace twoshot {

/// The host's own name for an actor.
using ActorId = std::uint64_t;

/// A camera, with the two lengths that are reported beside it.
struct CameraPose {
    Pose pose = {};
    /// The depth at which the picture is sharp.
    double focus = 0;
    double arm = 0;

    bool operator==(const CameraPose&) const = default;
};

enum class LockPhase : std::uint8_t { Free, LockingOn, Locked, LettingGo };

/// What the evaluator gives for one moment.
struct Frame {
    CameraPose camera = {};
    LockPhase phase = LockPhase::Free;
    std::optional<ActorId> target = {};
    bool showsShot = false;
    /// How many times the picture has cut since the camera started.
    std::uint32_t cuts = 0;
    Gave gave = {};
    /// Where the two frame points really are on screen; nothing for one behind the camera.
    std::optional<Spot> playerSpot = {};
    std::optional<Spot> targetSpot = {};

    bool operator==(const Frame&) const = default;
};

} // namespace twoshot
