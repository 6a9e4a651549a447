#include "core/evaluator/director/lock_director.h"

#include "core/evaluator/targeting/candidates.h"

namespace twoshot {
namespace {

const std::string& hookOf(const Hooks& hooks, LockMoment moment) {
    const std::array ofMoment{&hooks.onLock, &hooks.onSwitch, &hooks.onRelease, &hooks.onBreak, &hooks.onBreak};
    return *ofMoment[static_cast<std::size_t>(moment)];
}

} // namespace

void LockDirector::operator()(ToggleLock /*request*/) {
    if (lock()) {
        end(LockMoment::LetGo);
    } else if (const std::optional<TargetRef> best =
                   Candidates(activePreset().choice, m_stack.gameplayPose(), m_now).best(m_memory.preferred)) {
        lockOnto(*best);
    }
}

void LockDirector::operator()(const LockOn& request) {
    const Actor* actor = m_now.scene.find(request.target);
    if (!actor || !actor->lockable || request.point > actor->lockPoints.size()) {
        return;
    }
    // Refuse a lock that would break at once, so that its effects and events do not fire for nothing.
    const std::vector<PresetRequest>& presetRequests = m_memory.presets.requests();
    const bool usesOwnPreset =
        actor->preset && (presetRequests.empty() || actor->presetPriority >= presetRequests.front().priority);
    const LockOnPreset& preset = usesOwnPreset ? actor->preset.settings() : activePreset();
    if (!Candidates(preset.choice, m_stack.gameplayPose(), m_now).isBeyondBreakDistance(*actor, request.point)) {
        lockOnto({request.target, request.point});
    }
}

void LockDirector::operator()(CycleTarget request) {
    if (!lock()) {
        return;
    }
    const Candidates candidates(activePreset().choice, m_stack.gameplayPose(), m_now);
    if (const std::optional<TargetRef> next =
            candidates.next(lock()->target(), lock()->targetPoint(), request.direction)) {
        lockOnto(*next);
    }
}

void LockDirector::operator()(LetGo /*request*/) {
    if (lock()) {
        end(LockMoment::LetGo);
    } else if (m_stack.lock()) {
        m_stack.letGo(m_now);
    }
}

void LockDirector::operator()(const FrameTogether& request) {
    if (!m_now.scene.find(request.other)) {
        return;
    }
    if (lock()) {
        end(LockMoment::LetGo);
    }
    m_stack.lockOn({request.other}, request.preset, true, m_now);
}

void LockDirector::operator()(Defeated request) {
    if (!lock() || lock()->target().actor != request.actor) {
        return;
    }
    const LockOnPreset& preset = activePreset();
    const std::optional<TargetRef> next =
        preset.transitions.movesOn ? Candidates(preset.choice, m_stack.gameplayPose(), m_now).best(m_memory.preferred)
                                   : std::nullopt;
    if (next) {
        lockOnto(*next);
    } else {
        end(LockMoment::Broken);
    }
}

void LockDirector::operator()(const PushPreset& request) {
    m_memory.presets.push(request.name, request.preset, request.priority);
    applyTopPreset();
}

void LockDirector::operator()(const PopPreset& request) {
    m_memory.presets.pop(request.name);
    applyTopPreset();
}

void LockDirector::update(double seconds) {
    for (const LoadedVolume& volume : m_now.scene.input().volumes) {
        const auto& [id, place, preset, view, isInReferenceFrame] = volume;
        if (m_now.isInside(volume, m_memory.presets.holds(PresetSource::Volume, id))) {
            m_memory.presets.keep(PresetSource::Volume, id, place.name, preset,
                                  place.priority.value_or(priority::volume));
        } else {
            m_memory.presets.release(PresetSource::Volume, [left = id](std::uint64_t other) { return other == left; });
        }
    }
    const Actor* target = lock() ? m_now.scene.find(lock()->target().actor) : nullptr;
    if (!target) {
        return;
    }
    requestPresetOf(target);
    applyTopPreset();

    const TargetChoice& rules = activePreset().choice;
    const Candidates candidates(rules, m_stack.gameplayPose(), m_now);
    const std::uint32_t point = lock()->target().point;
    m_memory.unseenFor = candidates.isInSight(*target, point) ? 0 : m_memory.unseenFor + seconds;
    if (candidates.isBeyondBreakDistance(*target, point)) {
        end(LockMoment::Broken);
    } else if (m_memory.unseenFor > 0 && m_memory.unseenFor >= rules.lostAfter - timeEpsilon) {
        end(LockMoment::Lost);
    }
}

void LockDirector::dropAbsentTarget() {
    if (!m_stack.lock()) {
        return;
    }
    const ActorId id = m_stack.lock()->target().actor;
    const Actor* actor = m_now.scene.find(id);
    if (!actor && !lock()) {
        m_stack.letGo(m_now);
    } else if (!actor || !actor->lockable) {
        (*this)(Defeated{id});
    }
}

/// Null with no lock, and during a conversation.
const Lock* LockDirector::lock() const {
    return m_stack.lock() && !m_stack.lock()->isConversation() ? &*m_stack.lock() : nullptr;
}

void LockDirector::lockOnto(const TargetRef& target) {
    const bool switches = lock() != nullptr;
    if (switches && lock()->target() == target) {
        return;
    }
    requestPresetOf(m_now.scene.find(target.actor));
    m_memory.unseenFor = 0;

    if (switches) {
        m_stack.switchTo(target, m_now);
        applyTopPreset();
    } else {
        m_stack.lockOn(target, m_memory.presets.top(), false, m_now);
    }
    announce(switches ? LockMoment::Switched : LockMoment::Locked);
}

void LockDirector::end(LockMoment moment) {
    announce(moment);

    m_stack.letGo(m_now);
    requestPresetOf(nullptr);
}

void LockDirector::requestPresetOf(const Actor* target) {
    m_memory.presets.release(PresetSource::Target, [target](ActorId id) { return !target || id != target->id; });
    if (target) {
        m_memory.presets.keep(PresetSource::Target, target->id, target->name, target->preset, target->presetPriority);
    }
}

void LockDirector::applyTopPreset() {
    if (lock() && (lock()->framer().preset() != m_memory.presets.top() || !lock()->framer().suitsPreset())) {
        m_stack.changePreset(m_memory.presets.top(), m_now);
    }
}

void LockDirector::announce(LockMoment moment) {
    const LockOnPreset& preset = lock()->settings();
    const Effects& effects = preset.effects;
    const double strength = effects.enabled ? effects.scale : 0;
    m_stack.playEffect(moment, effects);
    m_frame.events.push_back({moment, lock()->target(), hookOf(preset.hooks, moment),
                              strength > 0 ? Name(effectOf(effects, moment).cue) : Name(), strength});
    m_frame.latest = m_frame.events.back();
    // Negative for now: the step's whole length is added when it ends.
    m_frame.sinceLatest = -m_now.time;
}

} // namespace twoshot
