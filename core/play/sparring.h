#pragma once

#include "core/fight/take.h"
#include "core/play/controls.h"
#include "core/play/fighter.h"

namespace twoshot {

/// A fight that is played by hand. Each step is first written down as world motion and events, and then played as any
/// fight is. So what is seen live is the recording's own take.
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
    /// Presses wait out a hit-stop, in which the fight has no time to put them at.
    std::vector<Button> m_waiting;
    Vec2 m_look{0};
    bool m_sprints = false;
};

} // namespace twoshot
