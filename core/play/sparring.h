#pragma once

#include "core/fight/preview/take.h"
#include "core/play/controls.h"
#include "core/play/fighter.h"

namespace twoshot {

/// A fight that is played by hand. Each step is first recorded as motion and events, and then played back like any
/// fight, so the live picture is exactly that of the recording.
class Sparring {
public:
    static constexpr double longestTake = 600;

    /// Everyone starts where the staging's fight has them at time 0. `shot` is what the Shot button plays: a path among
    /// the staging's shots, or none.
    Sparring(Staging staging, std::string shot, double aspect);

    /// One step of 1/60 s of real time.
    void step(const Controls& controls);

    Take& take() { return m_take; }
    double time() const { return m_take.timeOf(m_step); }
    const Fight& recording() const { return *m_fight; }

private:
    void steer(const Controls& controls, double time, double seconds);
    void press(Button button, double time);
    void landBlows(double from, double to);
    Fighter& player() { return m_fighters[m_player]; }

    std::shared_ptr<Fight> m_fight;
    Take m_take;
    std::string m_shot;
    std::size_t m_player;
    std::vector<Fighter> m_fighters;
    std::vector<Enemy> m_enemies;
    std::size_t m_step = 0;
    /// Button presses are queued during a hit-stop, when the fight's clock is stopped.
    std::vector<Button> m_waiting;
    Vec2 m_look{0};
    bool m_sprints = false;
};

} // namespace twoshot
