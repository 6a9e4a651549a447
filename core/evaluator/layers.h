#pragma once

#include "core/evaluator/collision/blend_collision.h"
#include "core/evaluator/director/view_blend.h"
#include "core/evaluator/effects.h"
#include "core/evaluator/lockon/lock.h"
#include "core/evaluator/move.h"
#include "core/evaluator/rig/modifiers.h"
#include "core/evaluator/rig/player_view.h"
#include "core/evaluator/shot/shot_stack.h"

namespace twoshot {

/// The camera's layers, lowest first: the player's view, the lock, collision, the director's blend, modifiers,
/// shots and their collision, shake. They move as they are told, and decide nothing. A copy allocates nothing, so one
/// can be made to look ahead.
class Layers {
public:
    void makeRoom(std::size_t tags) { m_view.states().makeRoom(tags); }
    void advance(const Tick& tick);

    // Each of these acts in a tick of no length, and starts from the present pose and velocity.
    /// The first view starts at rest behind the player.
    void showView(const Showing& showing, double blendTime, Ease ease, const Tick& now);
    /// For a change that needs no blend: the same view under another request, or a base rig of the same kind.
    void keepView(const Showing& showing, const Tick& now);
    void changeStates(const std::function<void(StateStack&)>& change, const Tick& now);
    void controlView(const ViewControl& control, const Tick& now);
    void lockOn(const Mark& target, const Preset& preset, bool isAConversation, const Tick& now);
    void switchTo(const Mark& target, const Tick& now);
    void changePreset(const Preset& preset, const Tick& now);
    void letGo(const Tick& now);
    void playShot(const PlayShot& request, const Tick& now);
    void playAutoView(const PlayAutoView& request, const Tick& now);
    bool retimeShot(Handle action, ActorId actor, double time, double playRate, const Tick& now);
    void beginOverride(const BeginOverride& request, const Tick& now);
    void moveOverride(const MoveOverride& request, const Tick& now);
    void endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now);
    /// Cuts to rest wherever the player now is. `turn` is added to the heading, and `playersTurn` is how far the
    /// character has turned.
    void teleport(double turn, double playersTurn, const Tick& now);
    /// Carries on in another frame of reference, and eases onto its up.
    void rebase(const Rebase& change, const Tick& now);

    void playEffect(LockMoment moment, const Effects& effects) { m_effects.play(moment, effects); }
    void cueModifiers(const CueModifiers& cue) { m_modifiers.cue(cue); }
    void setDrifting(bool isDrifting) { m_view.setDrifting(isDrifting); }
    void setSoftTarget(const std::optional<Mark>& target) { m_softTarget = target; }

    const PlayerView& view() const { return m_view; }
    /// Whether a lock is turning so fast that a whole tick would be too coarse.
    bool isHurried() const { return m_lock && m_lock->framer().isHurried(); }

    const std::optional<Lock>& lock() const { return m_lock; }
    const ShotStack& shots() const { return m_shots; }
    /// The camera that the player is playing with: after walls, and beneath any shot.
    const Pose& gameplayPose() const { return m_blended.pose; }
    const Pose& shownPose() const { return m_shown.pose; }

    /// Fills in what the layers know of a frame, and gives its view.
    View describe(Frame& frame, const Tick& now) const;

private:
    enum class Purpose : std::uint8_t { Arriving, Leaving, Blending };

    /// Where a move starts from. One to or from a view that has no arm runs above the walls, which do not know that
    /// view.
    struct Departure {
        MovingFraming framing;
        CameraPose camera;
        bool isOverWalls;
        /// Collision had turned the picture. The move takes that over, so that the heading on screen is the one that
        /// is handed on.
        bool takesOverCollision = false;
    };

    bool wouldFrame(const LockOnPreset& preset) const;
    double timeBetweenViewAndLock(double usual) const;
    Attention attention(const Tick& tick) const;
    /// Takes the view's or the lock's camera up through the layers above. The walls and the modifiers remember it.
    void runStack(const Tick& given, CollisionTick due = {});
    /// The top of that: shots, and the collision of shots and blends.
    void runShots(const Tick& given, CollisionTick due = {});
    bool usesWalls() const;
    CollisionRequest collisionRequest(const Tick& tick) const;
    std::optional<BlendCollision::Wish> blendCollisionWish(const Tick& tick) const;
    void fadeThePlayer(const Tick& tick);
    void startAtRest(const Rotation& aim, const Rotation& onScreen, const Tick& now);
    void noteCut();
    Rotation headingForTheNextView(const Tick& now);
    bool hasTheViewJumped(const Pose& before) const;
    void cutIfTheViewJumped(const Pose& before, const Tick& now);
    void settleWhoFrames(const Tick& now);
    void handBack(const Rotation& onScreen, const Tick& now);
    template <class Change>
    void changeShots(Change change, const Tick& now);
    bool showsShot() const { return m_shots.top() != nullptr; }
    bool isMoving() const { return m_move.isRunning() || m_viewBlend.isRunning(); }
    Jolt jolt(const Tick& now) const;
    /// Round the player, unless it is given another subject.
    MovingFraming moving(CameraPose Layers::*layer, const Tick& now, std::optional<ActorId> subject = {}) const;
    Departure departure(bool staysOnTheArm, const Tick& now) const;
    void moveFrom(const Departure& from, double duration, Ease ease, Purpose purpose, const Tick& now);

    LockPhase phase() const;
    void describeWhatGave(Gave& gave, ShotVariant variant, double jolted) const;
    void describeRig(RigReport& report, const Tick& now) const;

    Vec3 m_player{0};
    PlayerView m_view;
    Rotation m_lastAim;
    std::optional<Mark> m_softTarget;
    std::optional<Lock> m_lock;
    /// False with no lock, or one that leaves the view the camera.
    bool m_lockFrames = false;
    /// Onto the lock, or onto a view.
    Move m_move;
    /// Takes its place, above the walls, when either end has no arm.
    ViewBlend m_viewBlend;
    Purpose m_movePurpose = Purpose::Arriving;

    /// A move that starts with the player in frame keeps them there, however fast the camera was going.
    bool m_moveKeepsPlayer = false;
    /// Set on a copy that is run only for its gameplay camera, which then makes no sweeps for collision.
    bool m_stopsBeforeWalls = false;
    CollisionClock m_collisionClock;
    Collision m_collision;
    BlendCollision m_blendCollision;
    /// From 0 to 1, before Fade The Player.
    double m_fade = 0;
    std::uint32_t m_fadedAtCut = 0;
    /// Of the yaw and the pitch beneath collision, in degrees a second.
    Vec2 m_turnRate{0};

    Modifiers m_modifiers;
    ShotStack m_shots;
    EffectPlayer m_effects;
    std::uint32_t m_cuts = 0;

    // The camera after each of: the lock, walls, a move above them, modifiers, any shot, and that shot's own walls.
    CameraPose m_gameplay;
    CameraPose m_walled;
    CameraPose m_blended;
    CameraPose m_modified;
    CameraPose m_keyed;
    CameraPose m_shown;
};

} // namespace twoshot
