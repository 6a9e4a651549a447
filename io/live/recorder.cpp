#include "io/live/recorder.h"

#include "core/assets/tag.h"
#include "core/base/angles.h"
#include "core/base/json_reader.h"
#include "core/base/numbers.h"
#include "core/fight/replay/paths.h"
#include "core/settings/checking.h"
#include "core/settings/reading.h"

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
    if (time < m_fight.duration || time > longest + 1) {
        return;
    }
    m_playersId = step.actors.front().id;
    if (isFirst) {
        m_fight.rig = m_refer(step.rig);
    } else {
        followTimeScale(step, m_fight.duration);
    }
    m_realTime = step.time;
    // In a hit-stop nobody moves, and what is asked for waits at that moment of the fight.
    if (isFirst || time > m_fight.duration + 1e-4) {
        m_fight.duration = time;
        followActors(step, time);
    }
    followLock(step, m_fight.duration);
    followPlayer(step, m_fight.duration);
    followRequests(step, m_fight.duration);
    std::ranges::for_each(step.surfaces, [this](const live::SurfacePoint& point) { m_walls.add(point); });
}

Fight Recorder::fight() const {
    Fight whole = m_fight;
    whole.walls =
        m_walls.walls(static_cast<std::size_t>(tableOf(TableTag<Fight>{}).find("walls")->range.max), whole.ground);
    return whole;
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

/// `time` is when the step began. The event grows for as long as the scale stays the same.
void Recorder::followTimeScale(const live::Step& step, double time) {
    const double scale = fitted<FightEvent>("scale", step.timeScale);
    if (scale == 1 || step.time <= m_realTime) {
        m_scaling.reset();
        return;
    }
    if (!m_scaling || m_fight.events[*m_scaling].scale != scale) {
        m_scaling = m_fight.events.size();
        m_fight.events.push_back({.time = time, .kind = EventKind::ScaleTime, .scale = scale, .duration = 0});
    }
    double& duration = m_fight.events[*m_scaling].duration;
    duration =
        tableOf(TableTag<FightEvent>{}).find("duration")->range.clamped(roundTo(duration + step.time - m_realTime, 6));
}

void Recorder::followRequests(const live::Step& step, double time) {
    const ParsedJson requests = parseJson(step.requests);
    for (const Json& request : requests.value.array() ? *requests.value.array() : Json::Array()) {
        FightEvent event;
        Issues issues;
        readRecord(request, recordOf(event), issues);
        checkRecord(event, issues);
        event.time = time;
        if (issues.empty() && castActors(event) && referToAssets(event) && matchEnding(event)) {
            m_fight.events.push_back(std::move(event));
        }
    }
}

bool Recorder::castActors(FightEvent& event) const {
    bool isWhole = true;
    const auto cast = [&](std::string& actor) {
        const std::uint64_t id = QString::fromStdString(actor).toULongLong();
        const auto row = m_rows.find(id);
        if (!actor.empty() && actor != playerId) {
            actor = id == m_playersId     ? std::string(playerId)
                    : row != m_rows.end() ? m_fight.actors[row->second].id
                                          : "";
            isWhole = isWhole && !actor.empty();
        }
    };
    for (std::string* actor : {&event.target, &event.owner, &event.reference.actor}) {
        cast(*actor);
    }
    std::ranges::for_each(event.roles, cast, &CastRole::actor);
    return isWhole;
}

bool Recorder::referToAssets(FightEvent& event) const {
    const bool namesRig = !event.rig.empty() || event.kind == EventKind::ShowView;
    event.shot = m_refer(event.shot);
    event.rig = m_refer(event.rig);
    return (event.kind != EventKind::PlayShot || !event.shot.empty()) && (!namesRig || !event.rig.empty());
}

bool Recorder::matchEnding(FightEvent& event) {
    using enum EventKind;
    constexpr std::array reported{PlayShot, EndShot, SkipShot, ShowView,     PushLayer, SetRig,
                                  Trauma,   Recoil,  Zoom,     SwapShoulder, Teleport};
    if (std::ranges::count(reported, event.kind) == 0) {
        return false;
    }
    if (event.kind == PlayShot || event.kind == ShowView || event.kind == PushLayer) {
        m_endings[event.name] = event.kind == PlayShot ? EndShot : event.kind == ShowView ? EndView : EndLayer;
    } else if (!event.name.empty()) {
        const auto ending = m_endings.find(event.name);
        event.kind = ending == m_endings.end() || ending->second == EndShot ? event.kind : ending->second;
        return ending != m_endings.end();
    }
    return true;
}

} // namespace twoshot
