#pragma once

#include "core/evaluator/blending/framing.h"
#include "core/evaluator/blending/inertial_blend.h"
#include "core/evaluator/blending/view_blend.h"
#include "core/evaluator/collision/blend_collision.h"
#include "core/evaluator/collision/player_fade.h"
#include "core/evaluator/effects/effect_player.h"
#include "core/evaluator/effects/modifiers.h"
#include "core/evaluator/effects/shake.h"
#include "core/evaluator/lockon/lock.h"
#include "core/evaluator/rig/player_view.h"
#include "core/evaluator/shot/shot_stack.h"

namespace twoshot {

/// The camera pipeline. Each tick, `advance` runs these stages in order:
/// 1. PlayerView (rig/): the gameplay camera of the active view;
/// 2. Lock (lockon/), which replaces it while locked on, and the InertialBlend between the two;
/// 3. Collision (collision/);
/// 4. ViewBlend (blending/), for a change to or from a view that is not third person;
/// 5. Modifiers (effects/);
/// 6. ShotStack (shot/), and BlendCollision for what it shows.
/// `writeFrame` then adds shake. The directors (director/) decide when to lock or change view, and call in here.
/// Copying it allocates nothing, so a copy can be advanced to look ahead.
class CameraStack {
public:
    void preallocate(std::size_t tags) { m_view.states().preallocate(tags); }
    void advance(const Tick& tick);

    // Each of these takes a tick of no length, and blends from the present pose and velocity.
    /// Blends to another view. The first view starts at rest behind the player.
    void showView(const ActiveView& activeView, double blendTime, Ease ease, const Tick& now);
    /// For a change that needs no blend: the same view under another request, or a new base rig of the same kind.
    void keepView(const ActiveView& activeView, const Tick& now);
    void changeStates(const std::function<void(StateStack&)>& change, const Tick& now);
    void controlView(const ViewControl& control, const Tick& now);
    void lockOn(const TargetRef& target, const Preset& preset, bool isConversation, const Tick& now);
    void switchTo(const TargetRef& target, const Tick& now);
    void changePreset(const Preset& preset, const Tick& now);
    void letGo(const Tick& now);
    void playShot(const PlayShot& request, const Tick& now);
    void playAutoView(const PlayAutoView& request, const Tick& now);
    bool retimeShot(Handle action, ActorId actor, double time, double playRate, const Tick& now);
    void beginOverride(const BeginOverride& request, const Tick& now);
    void moveOverride(const MoveOverride& request, const Tick& now);
    void endShots(const std::function<bool(const ShotPlayer&)>& hasEnded, const Tick& now);
    /// Cuts to rest at the player's new position. `turn` is added to the heading; `playerTurn` is how far the character
    /// turned.
    void teleport(double turn, double playerTurn, const Tick& now);
    /// Converts the state to another frame of reference, and blends to its up axis.
    void rebase(const Rebase& change, const Tick& now);

    void reportShotEvents(std::vector<ShotEvent>& events, const Tick& ahead) { m_shots.reportEvents(events, ahead); }
    /// Call it before ending those shots.
    void skipShots(const std::function<bool(const ShotPlayer&)>& isSkipped, std::vector<ShotEvent>& events) {
        m_shots.skipThose(isSkipped, events);
    }
    void playEffect(LockMoment moment, const Effects& effects) { m_effects.play(moment, effects); }
    void cueModifiers(const CueModifiers& cue) { m_modifiers.cue(cue); }
    void setDrifting(bool isDrifting) { m_view.setDrifting(isDrifting); }
    void setSoftTarget(const std::optional<TargetRef>& target) { m_softTarget = target; }

    const PlayerView& view() const { return m_view; }
    /// Whether a lock is turning so fast that a whole tick would be too coarse.
    bool needsHalfTicks() const { return m_lock && m_lock->framer().needsHalfTicks(); }

    const std::optional<Lock>& lock() const { return m_lock; }
    const ShotStack& shots() const { return m_shots; }
    /// The gameplay camera after collision, and before modifiers and shots.
    const Pose& gameplayPose() const { return m_blended.pose; }
    const Pose& shownPose() const { return m_shown.pose; }

    /// Fills in the camera's part of a frame, and returns its View.
    View writeFrame(Frame& frame, const Tick& now) const;

private:
    enum class BlendPurpose : std::uint8_t { Arriving, Leaving, Blending };

    /// The pose and velocity that a blend starts from. A blend to or from a view that is not third person runs after
    /// collision.
    struct BlendStart {
        MovingFraming framing;
        CameraPose camera;
        bool isAfterCollision;
        /// Collision had turned the camera. The blend starts from that rotation, and collision restarts with no
        /// correction.
        bool takesOverCollision = false;
    };

    /// Takes them out of this tick's budget for collision.
    void countSweepsOf(const Probe& probe);
    bool wouldTakeCamera(const LockOnPreset& preset) const;
    double timeBetweenViewAndLock(double defaultTime) const;
    LookTargets lookTargets(const Tick& tick) const;
    /// Runs every stage after the view and the lock. This updates the state of collision and the modifiers.
    void runStack(const Tick& given, CollisionTick due = {});
    /// Runs only the last stage: shots, and the collision of shots and blends.
    void runShots(const Tick& given, CollisionTick due = {});
    bool usesCollision() const;
    CollisionRequest collisionRequest(const Tick& tick) const;
    std::optional<BlendCollision::Constraint> blendCollisionConstraint(const Tick& tick) const;
    void updatePlayerFade(const Tick& tick);
    void startAtRest(const Rotation& aim, const Rotation& onScreen, const Tick& now);
    void registerCut();
    Rotation headingForNextView(const Tick& now);
    bool hasViewJumped(const Pose& before) const;
    void cutIfViewJumped(const Pose& before, const Tick& now);
    void swapLockAndView(const Tick& now);
    void returnHeadingToView(const Rotation& onScreen, const Tick& now);
    template <class Change>
    void changeShots(Change change, const Tick& now);
    bool showsShot() const { return m_shots.top() != nullptr; }
    bool isBlendingCamera() const { return m_inertialBlend.isRunning() || m_viewBlend.isRunning(); }
    ShakeOffset shakeOffset(const Tick& now) const;
    /// The framing is relative to `subject`, or to the player if that is empty.
    MovingFraming framingWithVelocity(CameraPose CameraStack::*layer, const Tick& now,
                                      std::optional<ActorId> subject = {}) const;
    BlendStart blendStart(bool staysThirdPerson, const Tick& now) const;
    void startBlend(const BlendStart& from, double duration, Ease ease, BlendPurpose purpose, const Tick& now);

    LockPhase phase() const;
    void describeDeviations(Deviations& deviations, ShotVariant variant, double withShake) const;
    void describeRig(RigReport& report, const Tick& now) const;

    Vec3 m_player{0};
    PlayerView m_view;
    Rotation m_lastAim;
    std::optional<TargetRef> m_softTarget;
    std::optional<Lock> m_lock;
    /// False with no lock, or when the active view outranks the lock.
    bool m_lockHasCamera = false;
    /// Blends onto the lock or a third-person view, before collision.
    InertialBlend m_inertialBlend;
    /// Used instead, after collision, when either end is not third person.
    ViewBlend m_viewBlend;
    BlendPurpose m_blendPurpose = BlendPurpose::Arriving;

    /// A blend that starts with the player on screen keeps them there, however fast the camera was moving.
    bool m_blendKeepsPlayer = false;
    /// Set on a copy that needs only the camera before collision, to save sweeps.
    bool m_skipsCollision = false;
    CollisionClock m_collisionClock;
    Collision m_collision;
    BlendCollision m_blendCollision;
    /// From 0 to 1, before it is scaled by Fade The Player.
    PlayerFade m_fade;
    /// The yaw and pitch rates before collision, in degrees a second.
    Vec2 m_turnRate{0};

    Modifiers m_modifiers;
    ShotStack m_shots;
    EffectPlayer m_effects;
    std::uint32_t m_cuts = 0;

    // The camera after each stage: the lock, collision, the view blend, modifiers, shots, and the shots' collision.
    CameraPose m_gameplayCamera;
    CameraPose m_afterCollision;
    CameraPose m_blended;
    CameraPose m_afterModifiers;
    CameraPose m_afterShots;
    CameraPose m_shown;
};

} // namespace twoshot
