// What the layers tell of a frame.

#include "core/evaluator/keep_in_frame.h"
#include "core/evaluator/layers.h"
#include "core/evaluator/lockon/describing.h"

namespace twoshot {
namespace {

double strengthOf(const Jolt& jolt) {
    return std::max(length(jolt.turn), std::abs(jolt.lens));
}

} // namespace

View Layers::describe(Frame& frame, const Tick& now) const {
    frame.camera = m_shown;
    const Jolt sum = jolt(now);
    if (strengthOf(sum) > 0) {
        const Pose pose = jolted(m_shown.pose, sum);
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
    frame.reference = now.scene.input().reference.space;
    frame.playerFade = m_fade * m_view.rig().walls.playerFade;
    frame.effectsPlaying = m_effects.playing();
    View view = m_lockFrames ? m_lock->framer().framed().view : m_view.untilted();
    view.moveTo(frame.camera.pose, now.aspect());
    describeLock(frame, m_lock ? &*m_lock : nullptr, view, now);
    if (!m_lockFrames) {
        frame.wanted.reset();
    }
    describeWhatGave(frame.gave, frame.shot.variant, strengthOf(sum));
    frame.gave.note(Cause::Unsolved, frame.shot.fault == ShotFault::None ? 0 : 1);
    // On the way to a target they are meant to be.
    const bool hasArrived = frame.target && m_lockFrames && !showsShot() && frame.gave.amount(Cause::Blend) == 0;
    frame.gave.note(Cause::OutOfFrame, hasArrived && !isWithin(frame.targetSpot, Spot(0.5)) ? 1 : 0);
    frame.gave.dropSlightMotion(missOf(frame, now.aspect()));
    return view;
}

LockPhase Layers::phase() const {
    const auto isMovingFor = [this](Purpose purpose) { return isMoving() && m_movePurpose == purpose; };
    if (m_lock && !m_lock->isAConversation()) {
        return isMovingFor(Purpose::Arriving) ? LockPhase::LockingOn : LockPhase::Locked;
    }
    return isMovingFor(Purpose::Leaving) ? LockPhase::LettingGo : LockPhase::Free;
}

void Layers::describeWhatGave(Gave& gave, ShotVariant variant, double jolted) const {
    const bool isGameplay = !showsShot() || !m_shots.top()->hasACamera();
    gave = m_lockFrames && isGameplay ? m_lock->framer().framed().gave : Gave{};
    m_blendCollision.describe(gave);
    if (isGameplay) {
        m_collision.describe(gave);
    }
    if (showsShot()) {
        const bool isReplaced = variant >= ShotVariant::Fallback;
        gave.note(isReplaced ? Cause::ShotReplaced : Cause::ShotMoved, variant == ShotVariant::Authored ? 0 : 1);
        return;
    }
    // As the player sees it, so that a turn counts as well as a move.
    const auto seen = [this](const Pose& pose) { return axesOf(pose.rotation).toLocal(m_player - pose.position); };
    const auto movedBy = [&](const Pose& after, const Pose& before) {
        return after == before ? 0 : distance(seen(after), seen(before));
    };

    if (m_lockFrames) {
        gave.note(Cause::Blend, isMoving() || m_shots.isBlending() || m_lock->isBlending() ? 1 : 0);
        gave.note(Cause::Effects, jolted + movedBy(m_modified.pose, m_blended.pose) +
                                      std::abs(m_modified.pose.fieldOfView - m_blended.pose.fieldOfView));
    }
}

Jolt Layers::jolt(const Tick& now) const {
    const double scale = m_view.isInAHeadset() ? 0 : now.scene.input().options.motionScale;
    const Jolt ofTheLock = m_effects.jolt();
    return {(ofTheLock.turn + m_modifiers.shake() + (showsShot() ? m_shots.top()->shake() : Vec2(0))) * scale,
            ofTheLock.lens * scale};
}

void Layers::describeRig(RigReport& report, const Tick& now) const {
    m_view.describe(report);
    // Movement is relative to the picture, so in a lock the aim goes round with it.
    report.aim = m_lockFrames ? m_walled.pose.rotation : report.aim;
    m_collision.describe(report.collision);
    report.lockFrames = m_lockFrames;
    report.isBlending = isMoving();
    report.isIdle = report.isIdle || (showsShot() && m_shots.top()->takeover().handle == idleShotHandle);

    // A blend out of first person is still in the head for a moment.
    const bool isSeenFromTheHead =
        m_view.isInTheHead() && m_shown.pose.position == m_modified.pose.position && !m_lockFrames && !isMoving();
    const bool isBlending = m_shots.isBlending() ? m_view.isInTheHead() : m_viewBlend.isRunning();
    report.hidesPlayer = isSeenFromTheHead || (isBlending && isInThePlayersHead(m_shown.pose.position, now));
}

} // namespace twoshot
