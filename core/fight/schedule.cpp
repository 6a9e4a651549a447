#include "core/fight/schedule.h"

#include "core/evaluator/shot/tracks.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

/// Shots of one name share a handle, so that one event ends them all.
ShotHandle handleOf(const std::string& name) {
    return name.empty() ? 0 : std::hash<std::string>()(name) | 1U;
}

PlayShot playRequestOf(const FightEvent& event, const Fight& fight, std::shared_ptr<const Shot> shot) {
    std::vector<RoleBinding> roles;
    for (const CastRole& cast : event.roles) {
        if (const std::optional<ActorId> actor = actorIndex(fight, cast.actor)) {
            roles.push_back({cast.role, *actor});
        }
    }
    const EventReference& place = event.reference;
    return {.shot = std::move(shot),
            .takeover = {handleOf(event.name), priorityOf(event), event.blendIn, event.blendOut, event.blendClock,
                         event.avoidsWalls},
            .playRate = event.playRate,
            .clock = event.clock,
            .endsOnGameplay = event.endsOnGameplay,
            .isMirrored = event.mirrored,
            .reference = {actorIndex(fight, place.actor), place.follows, place.position, place.rotation},
            .roles = std::make_shared<std::vector<RoleBinding>>(std::move(roles))};
}

std::optional<Request> requestOf(const FightEvent& event, const Staging& staging) {
    const std::optional<ActorId> target = actorIndex(*staging.fight, event.target);
    const Preset preset = staging.presetAt(event.preset);
    switch (event.kind) {
    case EventKind::ToggleLock:
        return {{ToggleLock{}}};
    case EventKind::LockOn:
        return {{LockOn{target.value_or(0)}}};
    case EventKind::CycleTarget:
        return {{CycleTarget{event.direction}}};
    case EventKind::LetGo:
        return {{LetGo{}}};
    case EventKind::PreferTarget:
        return {{PreferTarget{target}}};
    case EventKind::FrameTogether:
        return {{FrameTogether{target.value_or(0), preset}}};
    case EventKind::Stick:
        return {{Steer{event.look}}};
    case EventKind::PushPreset:
        return preset ? std::optional(Request{PushPreset{event.name, preset, priorityOf(event)}}) : std::nullopt;
    case EventKind::PopPreset:
        return {{PopPreset{event.name}}};
    case EventKind::PlayShot:
        if (const auto shot = staging.shots.find(event.shot); shot != staging.shots.end()) {
            return {{playRequestOf(event, *staging.fight, shot->second)}};
        }
        break;
    case EventKind::EndShot:
        return {{EndShot{event.name.empty() ? std::nullopt : std::optional(handleOf(event.name))}}};
    case EventKind::ScaleTime:
        return {{ScaleTime{event.scale}}};
    case EventKind::Marker:
        break;
    }
    return std::nullopt;
}

/// A request at a time of the fight.
struct Cue {
    double fightTime;
    Request request;
    /// For a change of the time scale, in real seconds.
    double lasts = 0;
};

std::vector<Cue> cuesOf(const Staging& staging) {
    std::vector<Cue> cues;
    const Fight& fight = *staging.fight;
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        for (const ActorAction& action : fight.actors[i].actions) {
            if (action.kind == ActionKind::Fall) {
                cues.push_back({action.time, {Fell{i}}});
            }
        }
    }
    for (const FightEvent& event : fight.events) {
        if (std::optional<Request> request = requestOf(event, staging)) {
            cues.push_back({event.time, std::move(*request), event.duration});
        }
    }
    std::ranges::stable_sort(cues, {}, &Cue::fightTime);
    return cues;
}

/// Runs the clock as a game would, from one change of speed to the next, and notes when each cue falls.
class Timekeeper {
public:
    Timekeeper(double start, double baseRate) : m_schedule{{}, FightClock(start, baseRate)}, m_baseRate(baseRate) {}

    Schedule run(const std::vector<Cue>& cues) {
        for (auto next = cues.begin(); std::isfinite(m_now);) {
            for (; next != cues.end() && m_schedule.clock.realTimeOf(next->fightTime) <= m_now; ++next) {
                take(*next);
            }
            const double nextChange = setRates();
            passTo(std::min(nextChange, next == cues.end() ? HUGE_VAL : m_schedule.clock.realTimeOf(next->fightTime)));
        }
        return std::move(m_schedule);
    }

private:
    struct Stop {
        double scale;
        double end;
    };
    struct Playing {
        const PlayShot* request;
        double time;
    };

    double speedOf(const Playing& shot) const {
        return shot.request->playRate * (shot.request->clock == Clock::Game ? m_ownScale : 1);
    }

    void take(const Cue& cue) {
        if (const auto* stop = std::get_if<ScaleTime>(&cue.request.what)) {
            m_stops.push_back({stop->timeScale, m_now + cue.lasts});
            return;
        }
        if (const auto* shot = std::get_if<PlayShot>(&cue.request.what)) {
            m_shots.push_back({shot, 0});
        } else if (const auto* end = std::get_if<EndShot>(&cue.request.what)) {
            std::erase_if(m_shots, [&](const Playing& playing) {
                return !end->handle || playing.request->takeover.handle == end->handle;
            });
        }
        m_schedule.requests.push_back({m_now, cue.request});
    }

    /// Gives the time of the next change.
    double setRates() {
        std::erase_if(m_stops, [this](const Stop& stop) { return stop.end <= m_now + instant; });
        std::erase_if(m_shots, [](const Playing& shot) {
            return std::isinf(nextTimeScaleChange(*shot.request->shot, shot.time));
        });
        double next = HUGE_VAL;
        double rate = 1;
        for (const Stop& stop : m_stops) {
            rate *= stop.scale;
            next = std::min(next, stop.end);
        }
        if (std::exchange(m_ownScale, rate) != rate) {
            m_schedule.requests.push_back({m_now, {ScaleTime{rate}}});
        }
        for (const Playing& shot : m_shots) {
            rate *= timeScaleAt(*shot.request->shot, shot.time);
            if (speedOf(shot) > 0) {
                next = std::min(next, m_now + (nextTimeScaleChange(*shot.request->shot, shot.time) - shot.time) /
                                                  speedOf(shot));
            }
        }
        m_schedule.clock.setRate(m_now, rate * m_baseRate);
        return next;
    }

    void passTo(double time) {
        for (Playing& shot : m_shots) {
            shot.time += (time - m_now) * speedOf(shot);
        }
        m_now = time;
    }

    Schedule m_schedule;
    double m_baseRate;
    double m_now = 0;
    double m_ownScale = 1;
    std::vector<Stop> m_stops;
    std::vector<Playing> m_shots;
};

} // namespace

void FightClock::setRate(double realTime, double rate) {
    if (rate != m_stretches.back().rate) {
        m_stretches.push_back({realTime, fightTimeAt(realTime), rate});
    }
}

double FightClock::fightTimeAt(double realTime) const {
    const Stretch& stretch =
        *(std::ranges::upper_bound(m_stretches.begin() + 1, m_stretches.end(), realTime, {}, &Stretch::realTime) - 1);
    return stretch.fightTime + (realTime - stretch.realTime) * stretch.rate;
}

double FightClock::realTimeOf(double fightTime) const {
    const Stretch& stretch = *(std::ranges::lower_bound(m_stretches.begin() + 1, m_stretches.end(), fightTime - instant,
                                                        {}, &Stretch::fightTime) -
                               1);
    return stretch.rate > 0 ? stretch.realTime + (fightTime - stretch.fightTime) / stretch.rate : HUGE_VAL;
}

Schedule scheduleOf(const Staging& staging) {
    if (staging.solo) {
        return Timekeeper(staging.cue.time, 1 / staging.cue.playRate)
            .run({{staging.cue.time, {soloRequestOf(staging)}}});
    }
    return Timekeeper(0, 1).run(cuesOf(staging));
}

PlayShot soloRequestOf(const Staging& staging) {
    PlayShot request = playRequestOf(staging.cue, *staging.fight, staging.solo);
    request.takeover = {};
    request.playRate = 1;
    request.holdsLastKey = true;
    request.endsOnGameplay = false;
    return request;
}

} // namespace twoshot
