#include "core/evaluator/stepper.h"

#include "core/evaluator/step.h"
#include "core/evaluator/targeting/markers.h"

namespace twoshot {

Stepper::Stepper(const CameraAssets& assets, CameraState& state, const StepScene& scene, double seconds)
    : m_assets(assets), m_state(state), m_scene(scene), m_seconds(seconds), m_time(-state.pendingTime),
      m_look(scene.input().look), m_axes(scene.input().axes), m_timeScale(scene.input().timeScale) {
    // A step of many seconds uses longer ticks, which bounds its cost.
    constexpr double maxTicks = 600;
    m_tickLength = tickLength * std::max(std::ceil(seconds / (tickLength * maxTicks)), 1.0);
}

void Stepper::tickTo(double time) {
    // First the camera moves.
    const Tick tick = tickUntil(time);
    m_state.stack.advance(tick);
    m_state.pendingTurn = Vec2(0);
    m_state.pendingPausedTime = 0;
    m_state.timeIntoTick += tick.realSeconds;
    m_time = time;

    // Then the directors decide what it does next: break the lock, change preset or view, idle, start a shot.
    const Tick end = now();
    m_state.stack.reportShotEvents(m_state.frame.shotEvents, end);
    lockDirector(end).update(tick.seconds);
    viewDirector(end).update(tick.seconds);
    viewDirector(end).pickSoftTarget(m_state.lockDirector.presets.top().settings().choice);
    viewDirector(end).watchForIdling(tick);
    actions(end).update(tick.hostSeconds);
}

void Stepper::runTo(double time) {
    while (true) {
        const bool stopsHalfWay =
            m_state.timeIntoTick < m_tickLength / 2 - timeEpsilon && m_state.stack.needsHalfTicks();
        const double nextTick = m_time + m_tickLength / (stopsHalfWay ? 2 : 1) - m_state.timeIntoTick;
        const std::optional<double> shotLeft = m_state.stack.shots().timeLeft(m_timeScale);
        if (shotLeft && m_time + *shotLeft < std::min(nextTick, time) - timeEpsilon) {
            tickTo(std::max(m_time + *shotLeft, std::max(m_time, 0.0)));
            endFinishedShots();
        } else if (nextTick <= time + timeEpsilon) {
            tickTo(nextTick < time - timeEpsilon ? nextTick : time);
            m_state.timeIntoTick = stopsHalfWay ? m_tickLength / 2 : 0;
        } else {
            return;
        }
    }
}

void Stepper::stopAt(double time) {
    const double stop = std::max({time, m_time, 0.0});
    runTo(stop);
    if (stop > m_time + timeEpsilon) {
        tickTo(stop);
    }
}

void Stepper::writeFrame() {
    Frame& frame = m_state.frame;
    const Tick remainder = tickUntil(m_seconds);
    const View view =
        remainder.realSeconds > timeEpsilon ? describeAhead(remainder) : m_state.stack.writeFrame(frame, remainder);
    m_state.stack.reportShotEvents(frame.shotEvents, remainder);
    m_state.pendingTime = remainder.realSeconds;
    m_state.pendingPausedTime = remainder.realSeconds - remainder.hostSeconds;
    m_state.pendingTurn = remainder.turn;
    frame.sinceLatest += m_seconds;
    frame.presetRequests = m_state.lockDirector.presets.requests();
    updateMarkers(frame, m_state.lockDirector.presets.top().settings(), view, remainder, m_seconds);
}

/// The time since the last whole tick is simulated on a copy, so that the frame rate never affects the state.
View Stepper::describeAhead(const Tick& remainder) {
    CameraStack ahead = m_state.stack;
    ahead.advance(remainder);
    return ahead.writeFrame(m_state.frame, remainder);
}

Tick Stepper::tickUntil(double time) const {
    const double real = time - m_time;
    const double ofThisStep = time - std::max(m_time, 0.0);
    Tick tick{m_state.stack.view().rig(), m_scene, time, real, m_state.pendingTurn + m_look * ofThisStep, m_look};
    tick.axes = m_axes;
    tick.hostSeconds = std::max(real - m_state.pendingPausedTime - (1 - m_timeScale) * ofThisStep, 0.0);
    tick.seconds = tick.hostSeconds * m_state.stack.shots().timeScaleOver(tick);
    return tick;
}

/// Called after a tick that ran up to the end of a shot. Ends that shot, and any that end with it.
void Stepper::endFinishedShots() {
    const double soonest = m_state.stack.shots().timeLeft(m_timeScale).value_or(0);
    m_state.stack.endShots(
        [&](const ShotPlayer& shot) {
            return shot.timeLeft(m_timeScale).value_or(HUGE_VAL) <= std::max(soonest, 0.0) + timeEpsilon;
        },
        now());
}

} // namespace twoshot
