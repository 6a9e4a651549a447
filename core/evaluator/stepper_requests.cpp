#include "core/base/overloaded.h"
#include "core/evaluator/stepper.h"

namespace twoshot {

template <class Other>
void Stepper::dispatchToDirector(const Other& request) {
    const Tick tick = now();
    if constexpr (std::is_invocable_v<ViewDirector, const Other&>) {
        viewDirector(tick)(request);
    } else if constexpr (std::is_invocable_v<PairedActions, const Other&>) {
        actions(tick)(request);
    } else {
        lockDirector(tick)(request);
    }
}

template <class Condition>
void Stepper::endLayers(Condition hasEnded) {
    m_state.stack.changeStates([&](StateStack& states) { states.endThose(hasEnded); }, now());
}

void Stepper::dispatch(const Request& request) {
    std::visit(Overloaded{
                   [this](const Steer& steer) {
                       m_look = steer.look;
                       m_axes = steer.axes;
                   },
                   [this](const ScaleTime& scale) { m_timeScale = scale.timeScale; },
                   [this](const PlayShot& shot) {
                       if (!hasLostSource(shot.takeover, m_scene)) {
                           m_state.stack.playShot(shot, now());
                       }
                   },
                   [this](const BeginOverride& view) {
                       if (!hasLostSource(view.takeover, m_scene)) {
                           m_state.stack.beginOverride(view, now());
                       }
                   },
                   [this](const MoveOverride& view) { m_state.stack.moveOverride(view, now()); },
                   [this](const EndShot& end) { endShots(end); },
                   [this](const End& end) { endRequestsOf(end); },
                   [](Teleport /*doneBeforeTheStep*/) {},
                   [this](const SetTag& tag) { setTag(tag); },
                   [this](const PushLayer& layer) {
                       m_state.stack.changeStates([&](StateStack& states) { states.push(layer); }, now());
                   },
                   [this](const ViewControl& control) { m_state.stack.controlView(control, now()); },
                   [this](const CueModifiers& cue) {
                       m_state.stack.cueModifiers(cue);
                       m_state.stack.advance(now());
                   },
                   [this](const auto& other) { dispatchToDirector(other); },
               },
               request.what);
}

void Stepper::endForAbsentActors() {
    if (!target() && m_state.stack.lock()) {
        stopAt(0);
        lockDirector(now()).dropAbsentTarget();
    }
    if (m_state.stack.shots().anyHasLostSource(m_scene)) {
        stopAt(0);
        m_state.stack.endShots([this](const ShotPlayer& shot) { return hasLostSource(shot.takeover(), m_scene); },
                               now());
    }
    if (const auto isOrphaned = [this](const PushLayer& layer) { return !m_scene.findAnyone(layer.owner); };
        m_state.stack.view().states().runsAny(isOrphaned)) {
        stopAt(0);
        endLayers(isOrphaned);
    }
}

void Stepper::dropUnlockableTarget() {
    if (const Actor* actor = target(); actor && !actor->lockable && !m_state.stack.lock()->isConversation()) {
        stopAt(m_seconds);
        lockDirector(now()).dropAbsentTarget();
    }
}

const Actor* Stepper::target() const {
    const std::optional<Lock>& lock = m_state.stack.lock();
    return lock ? m_scene.find(lock->target().actor) : nullptr;
}

void Stepper::setTag(const SetTag& request) {
    const Rig& rig = m_state.stack.view().settings();
    m_state.stack.changeStates(
        [&](StateStack& states) {
            states.setTag(request.tag, request.isHeld);
            if (request.isAtOnce) {
                states.settle(rig);
            }
        },
        now());
}

void Stepper::endRequestsOf(const End& end) {
    const Tick tick = now();
    actions(tick).end(end);
    viewDirector(tick).end(end.handle);
    endLayers([&](const PushLayer& layer) { return end.ends(layer.handle, layer.owner); });
    m_state.stack.endShots(
        [&](const ShotPlayer& shot) { return end.ends(shot.takeover().handle, shot.takeover().source); }, tick);
}

void Stepper::endShots(const EndShot& request) {
    const auto isNamed = [&request](const ShotPlayer& shot) {
        return request.handle ? shot.takeover().handle == *request.handle : !shot.isOverride();
    };
    m_state.stack.reportShotEvents(m_state.frame.shotEvents, now());
    if (request.skips) {
        m_state.stack.skipShots(isNamed, m_state.frame.shotEvents);
    }
    m_state.stack.endShots(isNamed, now());
}

} // namespace twoshot
