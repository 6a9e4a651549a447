#pragma once

#include "core/evaluator/input.h"
#include "core/evaluator/shot/shot_space.h"

namespace twoshot {

/// All that is remembered of an actor from one step to the next.
struct Footprint {
    ActorId id = 0;
    Vec3 position{0};
    double yaw = 0;
    double frameHeight = 0;
};

inline Footprint footprintOf(const Actor& actor) {
    return {actor.id, actor.position, actor.yaw, actor.frameHeight};
}

/// Where everyone is at any moment of one step, counted in seconds from its start.
/// Past the end of the step they carry on at the same velocity.
class StepScene {
public:
    StepScene(const Footprint& playerBefore, std::span<const Footprint> othersBefore, const Input& after,
              double seconds)
        : m_playerBefore(playerBefore), m_othersBefore(othersBefore), m_after(after), m_seconds(seconds) {}

    const Input& input() const { return m_after; }

    /// Null for one who is not in the scene at the end of the step.
    const Actor* find(ActorId id) const;
    /// The same, with the player among them.
    const Actor* findAnyone(ActorId id) const;
    /// Of the player or one of the others.
    Body bodyOf(const Actor& actor, double time) const;

    /// The player's frame point.
    Vec3 player(double time) const;

    /// The frame point, or a lock point, of one of the input's others. One who has just arrived stands still.
    Vec3 pointOf(const Actor& other, std::uint32_t point, double time) const;

    /// The point above an actor's feet that is as high as their head.
    Vec3 topOf(const Actor& other, double time) const;

private:
    Footprint between(const Footprint& before, const Actor& after, double time) const;
    Footprint footprintAt(const Actor& other, double time) const;

    Footprint m_playerBefore;
    std::span<const Footprint> m_othersBefore;
    const Input& m_after;
    double m_seconds;
};

/// One of the short steps in which the camera really moves. Requests act in one of no length.
struct Tick {
    const RigInForce& rig;
    const StepScene& scene;
    /// When it ends, from the start of the step.
    double time = 0;
    /// Of the world's time, which the game and any shot may slow.
    double seconds = 0;
    /// The player's steering: the degrees turned during the tick, and the rate at its end.
    Vec2 turn{0};
    Vec2 look{0};
    /// Of real time, and of the game's own clock before any shot has slowed it.
    double realSeconds = seconds;
    double hostSeconds = seconds;
    ViewAxes axes = {};

    /// The same tick for another camera, which may be steered otherwise.
    Tick over(const RigInForce& other, const Vec2& steered) const {
        return {other, scene, time, seconds, steered, look, realSeconds, hostSeconds, axes};
    }

    double aspect() const { return scene.input().aspect; }
    Vec3 player() const { return scene.player(time); }
    /// Whether the player is in a volume. Once in, they must go past its margin to be out.
    bool isInside(const LoadedVolume& volume, bool wasInside) const;
};

} // namespace twoshot
