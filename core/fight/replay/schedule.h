#pragma once

#include "core/fight/replay/staging.h"

namespace twoshot {

/// Maps between real time and the fight's time, which hit-stops and slow motion hold back.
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

    /// Appends the requests of the step from `from` to `to`, each with its age. `from` is empty for the first step.
    void addDue(std::vector<Request>& due, std::optional<double> from, double to) const;
};

/// The look input and the time scale, which persist from one request to the next.
struct HeldInput {
    Steer steer;
    double timeScale = 1;

    void follow(std::span<const Request> requests);
};

Schedule scheduleOf(const Staging& staging);
std::vector<LoadedVolume> volumesOf(const Staging& staging);

/// A request to play the solo shot with its cue's roles and reference, and with no blends or collision.
PlayShot soloRequestOf(const Staging& staging);

} // namespace twoshot
