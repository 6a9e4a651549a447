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
    frame.effectsPlaying = m_effects.playing();
    View view = m_lockFrames ? m_lock->framer().framed().view : m_view.untilted();
    view.moveTo(frame.camera.pose, now.aspect());
    describeLock(frame, m_lock ? &*m_lock : nullptr, view, now);
    if (!m_lockFrames) {
        frame.wanted.reset();
    }
    describeWhatGave(frame.gave, strengthOf(sum));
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

void Layers::describeWhatGave(Gave& gave, double jolted) const {
    gave = m_lockFrames && !showsShot() ? m_lock->framer().framed().gave : Gave{};
    if (showsShot() || m_shots.isBlending()) {
        gave.note(Cause::Wall, distance(m_shown.pose.position, m_keyed.pose.position));
    }
    if (showsShot()) {
        return;
    }
    // As the player sees it, so that a turn counts as well as a move.
    const auto seen = [this](const Pose& pose) { return axesOf(pose.rotation).toLocal(m_player - pose.position); };
    const auto movedBy = [&](const Pose& after, const Pose& before) {
        return after == before ? 0 : distance(seen(after), seen(before));
    };
    gave.note(Cause::Wall, movedBy(m_walled.pose, m_gameplay.pose));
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
    report.aim = m_lockFrames ? m_gameplay.pose.rotation : report.aim;
    report.probeRadius = m_walls.surroundings().origin ? m_walls.surroundings().radius : 0;
    report.probe = m_walled.pose.position;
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
