#include "core/fight/replay/schedule.h"

#include "core/evaluator/shot/tracks.h"
#include "core/fight/replay/cues.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

/// Runs the clock as a game would, from one change of speed to the next, and notes when each cue falls.
class ScheduleBuilder {
public:
    ScheduleBuilder(double start, double baseRate)
        : m_schedule{{}, FightClock(start, baseRate)}, m_baseRate(baseRate) {}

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
        /// Null for an Auto Cinematic View, which has no length and only hides the shots beneath it.
        const Shot* shot;
        Takeover takeover;
        double playRate;
        Clock clock;
        /// It is negative while a paired action has yet to start it.
        double time;
        std::optional<double> shownFrom = {};
    };

    static std::pair<double, double> rankOf(const Playing& shot) {
        return {shot.takeover.priority, shot.shownFrom.value_or(0)};
    }

    double speedOf(const Playing& shot) const { return shot.playRate * (shot.clock == Clock::Game ? m_ownScale : 1); }

    void take(const Cue& cue) {
        if (const auto* stop = std::get_if<ScaleTime>(&cue.request.what)) {
            m_stops.push_back({stop->timeScale, m_now + cue.lasts});
            return;
        }
        if (const auto* shot = std::get_if<PlayShot>(&cue.request.what)) {
            m_shots.push_back({shot->shot.get(), shot->takeover, shot->playRate, shot->clock, 0});
        } else if (const auto* action = std::get_if<BeginAction>(&cue.request.what)) {
            for (const ActionRole& role : action->cast.roles()) {
                if (role.autoView) {
                    m_shots.push_back(
                        {nullptr,
                         {.handle = action->handle, .priority = role.autoView->autoView.priority, .source = role.actor},
                         1,
                         Clock::Game,
                         0});
                }
                if (role.shot.shot) {
                    m_shots.push_back({role.shot.shot.get(),
                                       {.handle = action->handle, .priority = role.shot.priority, .source = role.actor},
                                       action->playRate,
                                       Clock::Game,
                                       -role.shot.startTime});
                }
            }
        } else if (const auto* part = std::get_if<End>(&cue.request.what)) {
            std::erase_if(m_shots, [&](const Playing& playing) {
                return part->ends(playing.takeover.handle, playing.takeover.source);
            });
        } else if (const auto* end = std::get_if<EndShot>(&cue.request.what)) {
            std::erase_if(m_shots, [&](const Playing& playing) {
                return end->handle ? playing.takeover.handle == end->handle : playing.time >= 0;
            });
        }
        m_schedule.requests.push_back({m_now, cue.request});
    }

    /// Returns the time of the next change.
    double setRates() {
        std::erase_if(m_stops, [this](const Stop& stop) { return stop.end <= m_now + timeEpsilon; });
        std::erase_if(m_shots, [](const Playing& shot) {
            return shot.shot && shot.time >= durationOf(*shot.shot) - timeEpsilon;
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
        const Playing* top = nullptr;
        for (Playing& shot : m_shots) {
            if (shot.time > -timeEpsilon) {
                shot.shownFrom = shot.shownFrom.value_or(m_now);
                top = top && rankOf(*top) > rankOf(shot) ? top : &shot;
            }
            if (shot.shot && speedOf(shot) > 0) {
                const double change =
                    shot.shownFrom ? std::min(nextTimeScaleChange(*shot.shot, shot.time), durationOf(*shot.shot)) : 0;
                next = std::min(next, m_now + (change - shot.time) / speedOf(shot));
            }
        }
        // Only the shot that shows slows the world.
        rate *= top && top->shot ? timeScaleAt(*top->shot, top->time) : 1;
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
    const Stretch& stretch = *(std::ranges::lower_bound(m_stretches.begin() + 1, m_stretches.end(),
                                                        fightTime - timeEpsilon, {}, &Stretch::fightTime) -
                               1);
    return stretch.rate > 0 ? stretch.realTime + (fightTime - stretch.fightTime) / stretch.rate : HUGE_VAL;
}

void Schedule::addDue(std::vector<Request>& due, std::optional<double> from, double to) const {
    const auto firstAfter = [this](double time) {
        return std::ranges::upper_bound(requests, time + timeEpsilon, {}, &TimedRequest::time);
    };
    for (const TimedRequest& timed : std::span(from ? firstAfter(*from) : requests.begin(), firstAfter(to))) {
        due.push_back({timed.request.what, to - timed.time});
    }
}

void HeldInput::follow(std::span<const Request> requests) {
    for (const Request& request : requests) {
        if (const auto* steering = std::get_if<Steer>(&request.what)) {
            steer = *steering;
        } else if (const auto* scale = std::get_if<ScaleTime>(&request.what)) {
            timeScale = scale->timeScale;
        }
    }
}

std::vector<LoadedVolume> volumesOf(const Staging& staging) {
    std::vector<LoadedVolume> volumes;
    for (const Volume& volume : staging.fight->volumes) {
        volumes.push_back({volumes.size(), volume, loadedAt(staging.presets, volume.preset),
                           loadedAt(staging.rigs, volume.view), true});
    }
    return volumes;
}

Schedule scheduleOf(const Staging& staging) {
    if (staging.solo) {
        return ScheduleBuilder(staging.cue.time, 1 / staging.cue.playRate)
            .run({{staging.cue.time, {soloRequestOf(staging)}}});
    }
    return ScheduleBuilder(0, 1).run(cuesOf(staging));
}

PlayShot soloRequestOf(const Staging& staging) {
    PlayShot request = playRequestOf(staging.cue, staging, staging.solo);
    request.takeover = {};
    request.playRate = 1;
    request.holdsLastKey = true;
    request.holdsTurnRate = false;
    request.endsOnGameplay = false;
    return request;
}

} // namespace twoshot
