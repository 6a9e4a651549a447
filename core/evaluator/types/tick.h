#pragma once

#include "core/evaluator/types/body.h"
#include "core/evaluator/types/input.h"

namespace twoshot {

/// All that is remembered of an actor from one step to the next.
struct ActorSnapshot {
    ActorId id = 0;
    Vec3 position{0};
    double yaw = 0;
    double frameHeight = 0;
};

inline ActorSnapshot snapshotOf(const Actor& actor) {
    return {actor.id, actor.position, actor.yaw, actor.frameHeight};
}

/// Interpolates the actors to any time within one step, in seconds from its start. Past the end, it extrapolates.
class StepScene {
public:
    StepScene(const ActorSnapshot& playerBefore, std::span<const ActorSnapshot> othersBefore, const Input& after,
              double seconds)
        : m_playerBefore(playerBefore), m_othersBefore(othersBefore), m_after(after), m_seconds(seconds) {}

    const Input& input() const { return m_after; }

    /// One of the input's others. Null if they are not in the scene at the end of the step.
    const Actor* find(ActorId id) const;
    /// The same, including the player.
    const Actor* findAnyone(ActorId id) const;
    /// `actor` is the player or one of the others.
    Body bodyOf(const Actor& actor, double time) const;

    /// The player's frame point.
    Vec3 player(double time) const;

    /// The frame point, or a lock point, of one of the input's others. An actor who is new in this step does not move
    /// within it.
    Vec3 pointOf(const Actor& other, std::uint32_t point, double time) const;

    /// The point above an actor's feet that is as high as their head.
    Vec3 topOf(const Actor& other, double time) const;

private:
    ActorSnapshot between(const ActorSnapshot& before, const Actor& after, double time) const;
    ActorSnapshot snapshotAt(const Actor& other, double time) const;

    ActorSnapshot m_playerBefore;
    std::span<const ActorSnapshot> m_othersBefore;
    const Input& m_after;
    double m_seconds;
};

/// One fixed time step of the simulation. Requests are applied in a tick of no length.
struct Tick {
    const EffectiveRig& rig;
    const StepScene& scene;
    /// The time at its end, from the start of the step.
    double time = 0;
    /// Its length in world time, which the game and any shot may slow.
    double seconds = 0;
    /// The look input: the degrees turned during the tick, and the rate at its end.
    Vec2 turn{0};
    Vec2 look{0};
    /// Its length in real time, and on the game's clock before any shot has slowed that.
    double realSeconds = seconds;
    double hostSeconds = seconds;
    ViewAxes axes = {};

    /// A copy with another rig and other look input.
    Tick withRig(const EffectiveRig& other, const Vec2& steered) const {
        return {other, scene, time, seconds, steered, look, realSeconds, hostSeconds, axes};
    }

    double aspect() const { return scene.input().aspect; }
    Vec3 player() const { return scene.player(time); }
    /// Whether the player is in a volume. Once in, they must go past its margin to be out.
    bool isInside(const LoadedVolume& volume, bool wasInside) const;
};

} // namespace twoshot
