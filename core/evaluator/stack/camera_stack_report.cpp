// How the camera stack fills in a Frame.

#include "core/evaluator/lockon/lock_report.h"
#include "core/evaluator/projection/keep_in_frame.h"
#include "core/evaluator/stack/camera_stack.h"

namespace twoshot {
namespace {

double strengthOf(const ShakeOffset& shakeOffset) {
    return std::max(length(shakeOffset.turn), std::abs(shakeOffset.lens));
}

} // namespace

View CameraStack::writeFrame(Frame& frame, const Tick& now) const {
    frame.camera = m_shown;
    const ShakeOffset sum = shakeOffset(now);
    if (strengthOf(sum) > 0) {
        const Pose pose = withShake(m_shown.pose, sum);
        frame.camera.pose = showsShot() ? pose : turnedToKeep(pose, m_player, m_shown.pose, now.aspect());
    }
    frame.phase = phase();
    describeRig(frame.rig, now);
    frame.showsShot = showsShot();
    frame.shot = {.steady = m_shown.pose};
    if (showsShot()) {
        m_shots.top()->describe(frame.shot);
    }
    frame.timeScale = m_shots.timeScaleOver({now.rig, now.scene, now.time});
    frame.cuts = m_cuts;
    frame.screen = m_shots.screenCover(now.aspect());
    frame.reference = now.scene.input().reference.space;
    frame.playerFade = m_fade.amount() * m_view.rig().walls.playerFade;
    frame.effectsPlaying = m_effects.playing();
    View view = m_lockHasCamera ? m_lock->framer().output().view : m_view.untilted();
    view.moveTo(frame.camera.pose, now.aspect());
    describeLock(frame, m_lock ? &*m_lock : nullptr, view, now);
    if (!m_lockHasCamera) {
        frame.wanted.reset();
    }
    describeDeviations(frame.deviations, frame.shot.variant, strengthOf(sum));
    frame.deviations.record(Cause::Unsolved, frame.shot.fault == ShotFault::None ? 0 : 1);
    // A target may be off screen during a blend, so that is reported only once the blend has ended.
    const bool hasArrived =
        frame.target && m_lockHasCamera && !showsShot() && frame.deviations.amount(Cause::Blend) == 0;
    frame.deviations.record(Cause::OutOfFrame, hasArrived && !isWithin(frame.targetSpot, Spot(0.5)) ? 1 : 0);
    frame.deviations.dropInvisibleMotion(spotErrorInPixels(frame, now.aspect()));
    return view;
}

LockPhase CameraStack::phase() const {
    const auto isBlendingFor = [this](BlendPurpose purpose) { return isBlendingCamera() && m_blendPurpose == purpose; };
    if (m_lock && !m_lock->isConversation()) {
        return isBlendingFor(BlendPurpose::Arriving) ? LockPhase::LockingOn : LockPhase::Locked;
    }
    return isBlendingFor(BlendPurpose::Leaving) ? LockPhase::LettingGo : LockPhase::Free;
}

void CameraStack::describeDeviations(Deviations& deviations, ShotVariant variant, double withShake) const {
    const bool isGameplay = !showsShot() || !m_shots.top()->hasCamera();
    deviations = m_lockHasCamera && isGameplay ? m_lock->framer().output().deviations : Deviations{};
    m_blendCollision.describe(deviations);
    if (isGameplay) {
        m_collision.describe(deviations);
    }
    if (showsShot()) {
        const bool isReplaced = variant >= ShotVariant::Fallback;
        deviations.record(isReplaced ? Cause::ShotReplaced : Cause::ShotMoved,
                          variant == ShotVariant::Authored ? 0 : 1);
        return;
    }
    // Measured as the player's position in camera space, so that a turn counts as well as a move.
    const auto seen = [this](const Pose& pose) { return axesOf(pose.rotation).toLocal(m_player - pose.position); };
    const auto movedBy = [&](const Pose& after, const Pose& before) {
        return after == before ? 0 : distance(seen(after), seen(before));
    };

    if (m_lockHasCamera) {
        deviations.record(Cause::Blend, isBlendingCamera() || m_shots.isBlending() || m_lock->isBlending() ? 1 : 0);
        deviations.record(Cause::Effects, withShake + movedBy(m_afterModifiers.pose, m_blended.pose) +
                                              std::abs(m_afterModifiers.pose.fieldOfView - m_blended.pose.fieldOfView));
    }
}

ShakeOffset CameraStack::shakeOffset(const Tick& now) const {
    const double scale = m_view.usesHeadset() ? 0 : now.scene.input().options.motionScale;
    const ShakeOffset ofLock = m_effects.shakeOffset();
    return {(ofLock.turn + m_modifiers.shake() + (showsShot() ? m_shots.top()->shake() : Vec2(0))) * scale,
            ofLock.lens * scale};
}

void CameraStack::describeRig(RigReport& report, const Tick& now) const {
    m_view.describe(report);
    // Movement is relative to the camera, so during a lock the aim follows it.
    report.aim = m_lockHasCamera ? m_afterCollision.pose.rotation : report.aim;
    m_collision.describe(report.collision);
    report.lockHasCamera = m_lockHasCamera;
    report.isBlending = isBlendingCamera();
    report.isIdle = report.isIdle || (showsShot() && m_shots.top()->takeover().handle == idleShotHandle);

    // A blend out of first person is still in the head for a moment.
    const bool isSeenFromHead = m_view.isFirstPerson() && m_shown.pose.position == m_afterModifiers.pose.position &&
                                !m_lockHasCamera && !isBlendingCamera();
    const bool isBlending = m_shots.isBlending() ? m_view.isFirstPerson() : m_viewBlend.isRunning();
    report.hidesPlayer = isSeenFromHead || (isBlending && isInPlayersHead(m_shown.pose.position, now));
}

} // namespace twoshot
