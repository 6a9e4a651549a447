#pragma once

#include "core/fight/staging.h"

namespace twoshot {

/// Joins the real time in which a take is watched to the fight's own, which hit-stops and slow motion hold back.
class FightClock {
public:
    explicit FightClock(double start = 0, double rate = 1) : m_stretches{{0, start, rate}} {}

    /// From `realTime` on, which is no earlier than the last change.
    void setRate(double realTime, double rate);
    double fightTimeAt(double realTime) const;
    /// The first moment at which the fight gets there. It is infinite if it never does.
    double realTimeOf(double fightTime) const;

private:
    struct Stretch {
        double realTime;
        double fightTime;
        double rate;
    };

    std::vector<Stretch> m_stretches;
};

struct TimedRequest {
    double time;
    Request request;
};

/// All that a staging asks of the camera, in order of real time.
struct Schedule {
    std::vector<TimedRequest> requests;
    FightClock clock;

    /// Adds the requests of the step that ends at `to`, each with its age. The first step is from no time.
    void addDue(std::vector<Request>& due, std::optional<double> from, double to) const;
};

/// The part of an input that stays as the requests so far have left it.
struct HeldInput {
    Steer steer;
    double timeScale = 1;

    void follow(std::span<const Request> requests);
};

Schedule scheduleOf(const Staging& staging);
std::vector<LoadedVolume> volumesOf(const Staging& staging);

/// The solo shot as its cue casts and places it, with no blends and no walls.
PlayShot soloRequestOf(const Staging& staging);

} // namespace twoshot
