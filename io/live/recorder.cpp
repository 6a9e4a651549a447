#include "io/live/recorder.h"

#include "core/assets/tag.h"
#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/fight/replay/paths.h"

#include <QString>

namespace twoshot {
namespace {

/// A game may report what no fight can hold.
template <class Row>
double fitted(std::string_view key, double value) {
    return tableOf(TableTag<Row>{}).find(key)->range.clamped(roundTo(value, 2));
}

std::string soundText(const std::string& bytes) {
    return QString::fromStdString(bytes).left(100).toUtf8().toStdString();
}

/// One who cannot be locked has fallen, and any other action gets them up again.
void setLockable(FightActor& actor, bool isLockable, double time) {
    if (isLockableAt(actor, time) != isLockable) {
        actor.actions.push_back({time, isLockable ? ActionKind::Stagger : ActionKind::Fall});
    }
}

} // namespace

void Recorder::add(const live::Step& step) {
    if (step.actors.empty()) {
        return;
    }
    const bool isFirst = !m_start;
    m_start = m_start.value_or(step.worldTime);
    const double time = roundTo(step.worldTime - *m_start, 6);
    if (isFirst) {
        m_fight.rig = m_refer(step.rig);
    } else if (time <= m_fight.duration + 1e-4 || time > longest + 1) {
        return;
    }
    m_fight.duration = time;
    followActors(step, time);
    followLock(step, time);
    followPlayer(step, time);
}

/// Null once the fight is full.
FightActor* Recorder::actorFor(const live::SeenActor& seen, bool isThePlayer) {
    std::vector<FightActor>& actors = m_fight.actors;
    if (isThePlayer ? !actors.empty() : m_rows.contains(seen.id)) {
        return &actors[isThePlayer ? 0 : m_rows[seen.id]];
    }
    if (!tableOf(TableTag<Fight>{}).find("actors")->range.contains(static_cast<double>(actors.size() + 1))) {
        return nullptr;
    }
    const std::string name = seen.name.empty() ? "enemy" : soundText(seen.name);
    std::string id = isThePlayer ? std::string(playerId) : name;
    for (int number = 2; actorIndex(m_fight, id); ++number) {
        id = name + ' ' + std::to_string(number);
    }
    if (!isThePlayer) {
        m_rows[seen.id] = actors.size();
    }
    FightActor& actor = actors.emplace_back(FightActor{id, fitted<FightActor>("height", seen.height),
                                                       fitted<FightActor>("radius", seen.radius),
                                                       fitted<FightActor>("frameHeight", seen.frameHeight)});
    // An actor who appears late is not lockable until then.
    setLockable(actor, m_fight.duration == 0, 0);
    return &actor;
}

void Recorder::followActors(const live::Step& step, double time) {
    for (const live::SeenActor& seen : step.actors) {
        const bool isThePlayer = &seen == step.actors.data();
        FightActor* actor = actorFor(seen, isThePlayer);
        if (!actor || (!actor->path.empty() && actor->path.back().time == time)) {
            continue;
        }
        const auto [x, y, z] = seen.position;
        const Vec3 feet(fitted<PathPoint>("position", x), fitted<PathPoint>("position", y),
                        fitted<PathPoint>("position", z));
        // A fight's camera starts behind the player, so for one frame they face as the game's camera did.
        extendPath(*actor, time, {feet, isThePlayer && time == 0 ? step.pose[4] : seen.yaw});
        setLockable(*actor, seen.isLockable || isThePlayer, time);
        m_fight.ground = m_fight.ground && feet.z > -1;
    }
    for (FightActor& actor : m_fight.actors) {
        if (actor.path.back().time < time) {
            setLockable(actor, false, time);
        }
    }
}

void Recorder::followLock(const live::Step& step, double time) {
    if (const std::string preset = m_refer(step.preset); !preset.empty() && std::exchange(m_preset, preset) != preset) {
        if (m_fight.lockOn.empty()) {
            m_fight.lockOn = preset;
        } else {
            m_fight.events.push_back({.time = time, .kind = EventKind::PushPreset, .name = "game", .preset = preset});
        }
    }
    const auto locked = std::ranges::find_if(
        step.actors, [this](const live::SeenActor& seen) { return seen.isTarget && m_rows.contains(seen.id); });
    const std::string target = locked == step.actors.end() ? "" : m_fight.actors[m_rows[locked->id]].id;
    if (std::exchange(m_target, target) != target) {
        m_fight.events.push_back({time, target.empty() ? EventKind::LetGo : EventKind::LockOn, target});
    }
}

void Recorder::followPlayer(const live::Step& step, double time) {
    const Vec2 look(fitted<FightEvent>("look", step.look[0]), fitted<FightEvent>("look", step.look[1]));
    if (std::exchange(m_look, look) != look) {
        m_fight.events.push_back({.time = time, .kind = EventKind::Stick, .look = look});
    }
    const auto addThoseNotIn = [&](const std::vector<std::string>& tags, const std::vector<std::string>& others,
                                   EventKind kind) {
        for (const std::string& tag : tags) {
            if (isTag(soundText(tag)) && tag != lockedOnTag && std::ranges::count(others, tag) == 0) {
                m_fight.events.push_back({.time = time, .kind = kind, .tag = soundText(tag)});
            }
        }
    };
    addThoseNotIn(step.tags, m_tags, EventKind::AddTag);
    addThoseNotIn(m_tags, step.tags, EventKind::RemoveTag);
    m_tags = step.tags;
}

} // namespace twoshot
