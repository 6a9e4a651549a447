#include "core/evaluator/lockon/lock_rules.h"

#include "core/evaluator/lockon/target_choice.h"

namespace twoshot {
namespace {

const std::string& hookOf(const Hooks& hooks, LockMoment moment) {
    const std::array ofMoment{&hooks.onLock, &hooks.onSwitch, &hooks.onRelease, &hooks.onBreak, &hooks.onBreak};
    return *ofMoment[static_cast<std::size_t>(moment)];
}

} // namespace

void LockRules::operator()(ToggleLock /*request*/) {
    if (lock()) {
        end(LockMoment::LetGo);
    } else if (const std::optional<Mark> best =
                   Candidates(presetInForce().choice, m_layers.gameplayPose(), m_now).best(m_memory.preferred)) {
        take(*best);
    }
}

void LockRules::operator()(const LockOn& request) {
    const Actor* actor = m_now.scene.find(request.target);
    if (!actor || !actor->lockable || request.point > actor->lockPoints.size()) {
        return;
    }
    // One that would break at once is not made, so that its effects and events do not fire for nothing.
    const std::vector<Claim>& claims = m_memory.ladder.claims();
    const bool bringsTheRules = actor->preset && (claims.empty() || actor->presetPriority >= claims.front().priority);
    const LockOnPreset& preset = bringsTheRules ? actor->preset.settings() : presetInForce();
    if (!Candidates(preset.choice, m_layers.gameplayPose(), m_now).isBeyondHold(*actor, request.point)) {
        take({request.target, request.point});
    }
}

void LockRules::operator()(CycleTarget request) {
    if (!lock()) {
        return;
    }
    const Candidates candidates(presetInForce().choice, m_layers.gameplayPose(), m_now);
    if (const std::optional<Mark> next = candidates.next(lock()->target(), lock()->targetPoint(), request.direction)) {
        take(*next);
    }
}

void LockRules::operator()(LetGo /*request*/) {
    if (lock()) {
        end(LockMoment::LetGo);
    } else if (m_layers.lock()) {
        m_layers.letGo(m_now);
    }
}

void LockRules::operator()(const FrameTogether& request) {
    if (!m_now.scene.find(request.other)) {
        return;
    }
    if (lock()) {
        end(LockMoment::LetGo);
    }
    m_layers.lockOn({request.other}, request.preset, true, m_now);
}

void LockRules::operator()(Fell request) {
    if (!lock() || lock()->target().actor != request.actor) {
        return;
    }
    const LockOnPreset& preset = presetInForce();
    const std::optional<Mark> next =
        preset.transitions.movesOn ? Candidates(preset.choice, m_layers.gameplayPose(), m_now).best(m_memory.preferred)
                                   : std::nullopt;
    if (next) {
        take(*next);
    } else {
        end(LockMoment::Broken);
    }
}

void LockRules::operator()(const PushPreset& request) {
    m_memory.ladder.push(request.name, request.preset, request.priority);
    followLadder();
}

void LockRules::operator()(const PopPreset& request) {
    m_memory.ladder.pop(request.name);
    followLadder();
}

void LockRules::review(double seconds) {
    for (const LoadedVolume& volume : m_now.scene.input().volumes) {
        const auto& [id, place, preset, view, isInTheFrame] = volume;
        if (m_now.isInside(volume, m_memory.ladder.holds(ClaimSource::Volume, id))) {
            m_memory.ladder.keep(ClaimSource::Volume, id, place.name, preset,
                                 place.priority.value_or(priority::volume));
        } else {
            m_memory.ladder.release(ClaimSource::Volume, [left = id](std::uint64_t other) { return other == left; });
        }
    }
    const Actor* target = lock() ? m_now.scene.find(lock()->target().actor) : nullptr;
    if (!target) {
        return;
    }
    claimFor(target);
    followLadder();

    const TargetChoice& rules = presetInForce().choice;
    const Candidates candidates(rules, m_layers.gameplayPose(), m_now);
    const std::uint32_t point = lock()->target().point;
    m_memory.unseenFor = candidates.isInSight(*target, point) ? 0 : m_memory.unseenFor + seconds;
    if (candidates.isBeyondHold(*target, point)) {
        end(LockMoment::Broken);
    } else if (m_memory.unseenFor > 0 && m_memory.unseenFor >= rules.lostAfter - instant) {
        end(LockMoment::Lost);
    }
}

void LockRules::dropAbsentTarget() {
    if (!m_layers.lock()) {
        return;
    }
    const ActorId id = m_layers.lock()->target().actor;
    const Actor* actor = m_now.scene.find(id);
    if (!actor && !lock()) {
        m_layers.letGo(m_now);
    } else if (!actor || !actor->lockable) {
        (*this)(Fell{id});
    }
}

/// Null for a conversation, which is no lock.
const Lock* LockRules::lock() const {
    return m_layers.lock() && !m_layers.lock()->isAConversation() ? &*m_layers.lock() : nullptr;
}

void LockRules::take(const Mark& target) {
    const bool switches = lock() != nullptr;
    if (switches && lock()->target() == target) {
        return;
    }
    claimFor(m_now.scene.find(target.actor));
    m_memory.unseenFor = 0;

    if (switches) {
        m_layers.switchTo(target, m_now);
        followLadder();
    } else {
        m_layers.lockOn(target, m_memory.ladder.top(), false, m_now);
    }
    announce(switches ? LockMoment::Switched : LockMoment::Locked);
}

void LockRules::end(LockMoment moment) {
    announce(moment);

    m_layers.letGo(m_now);
    claimFor(nullptr);
}

void LockRules::claimFor(const Actor* target) {
    m_memory.ladder.release(ClaimSource::Target, [target](ActorId id) { return !target || id != target->id; });
    if (target) {
        m_memory.ladder.keep(ClaimSource::Target, target->id, target->name, target->preset, target->presetPriority);
    }
}

void LockRules::followLadder() {
    if (lock() && (lock()->framer().preset() != m_memory.ladder.top() || !lock()->framer().suitsItsPreset())) {
        m_layers.changePreset(m_memory.ladder.top(), m_now);
    }
}

void LockRules::announce(LockMoment moment) {
    const LockOnPreset& preset = lock()->settings();
    const Effects& effects = preset.effects;
    const double strength = effects.enabled ? effects.scale : 0;
    m_layers.playEffect(moment, effects);
    m_frame.events.push_back({moment, lock()->target(), hookOf(preset.hooks, moment),
                              strength > 0 ? Name(effectOf(effects, moment).cue) : Name(), strength});
    m_frame.latest = m_frame.events.back();
    // The whole step is added when it ends.
    m_frame.sinceLatest = -m_now.time;
}

} // namespace twoshot
