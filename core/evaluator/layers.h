#pragma once

#include "core/evaluator/effects.h"
#include "core/evaluator/lockon/lock.h"
#include "core/evaluator/move.h"
#include "core/evaluator/rig/third_person.h"
#include "core/evaluator/rig/walls.h"
#include "core/evaluator/shot/shot_stack.h"

namespace twoshot {

/// The camera's layers, lowest first: the rig, the lock, walls, shots, effects. They move as they are told, and
/// decide nothing. A copy allocates nothing, so one can be made to look ahead.
class Layers {
public:
    /// Puts the rig at rest behind the player.
    void start(const Tick& now);
    void advance(const Tick& tick);

    // Each of these acts in a tick of no length, and starts from the present pose and velocity.
    void lockOn(const Mark& target, const Preset& preset, bool isAConversation, const Tick& now);
    void switchTo(const Mark& target, const Tick& now);
    void changePreset(const Preset& preset, const Tick& now);
    void letGo(const Tick& now);
    void playShot(const PlayShot& request, const Tick& now);
    void beginOverride(const BeginOverride& request, const Tick& now);
    void moveOverride(const MoveOverride& request, const Tick& now);
    void endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now);
    void playEffect(LockMoment moment, const Effects& effects) { m_effects.play(moment, effects); }

    const std::optional<Lock>& lock() const { return m_lock; }
    const ShotStack& shots() const { return m_shots; }
    /// The camera that the player is playing with: after walls, and beneath any shot.
    const Pose& gameplayPose() const { return m_walled.pose; }

    /// Fills in what the layers know of a frame.
    void describe(Frame& frame, const Tick& now) const;

private:
    enum class Purpose : std::uint8_t { Arriving, Leaving, Blending };

    /// Takes the rig's or the lock's camera up through the layers above. The walls remember it.
    void runStack(const Tick& tick);
    template <class Change>
    void changeShots(Change change, const Tick& now);
    bool showsShot() const { return m_shots.top() != nullptr; }
    Jolt jolt() const;
    /// Round the player, unless it is given another subject.
    MovingFraming moving(CameraPose Layers::*layer, const Tick& now, std::optional<ActorId> subject = {}) const;
    void moveFrom(const MovingFraming& from, double duration, Ease ease, Purpose purpose, const Tick& now);
    LockPhase phase() const;
    Gave gave() const;

    Vec3 m_player{0};
    RigState m_rig;
    std::optional<Lock> m_lock;
    /// Onto the lock, or back to the rig.
    Move m_lockMove;
    Purpose m_lockMovePurpose = Purpose::Arriving;
    /// A move that starts with the player in frame keeps them there, however fast the camera was going.
    bool m_lockMoveKeepsPlayer = false;
    Walls m_walls;

    ShotStack m_shots;
    EffectPlayer m_effects;
    std::uint32_t m_cuts = 0;

    // The camera after the lock, after walls, after any shot, and after that shot's own walls.
    CameraPose m_gameplay;
    CameraPose m_walled;
    CameraPose m_keyed;
    CameraPose m_shown;
};

/// Fills in what a lock knows of a frame, whose camera is already set.
void describeLock(Frame& frame, const Lock* lock, const Tick& now);

} // namespace twoshot
