#pragma once

#include "core/evaluator/layers.h"

#include <bitset>

namespace twoshot {

/// One more stops the clock of the oldest.
constexpr std::size_t mostActions = 64;

struct RunningAction {
    BeginAction request;
    double clock = 0;
    /// Both by the place of a role in the cast.
    std::bitset<mostRoles> hasEnded = {};
    std::bitset<mostRoles> hasStartedItsShot = {};
};

/// Runs the clocks of paired actions, at one moment, and gives their roles' hooks to the layers.
/// Each hook has the action's handle and its role's actor for a source, and is ended by those.
class PairedActions {
public:
    PairedActions(std::vector<RunningAction>& running, Layers& layers, const Tick& now)
        : m_running(running), m_layers(layers), m_now(now) {}

    void operator()(const BeginAction& request);
    void operator()(const SetActionClock& request);
    void end(const End& request);

    /// After `seconds` of the game's own time.
    void review(double seconds);

private:
    void startAutoView(const RunningAction& running, const ActionRole& role);
    void startDueShots(RunningAction& action);

    std::vector<RunningAction>& m_running;
    Layers& m_layers;
    const Tick& m_now;
};

} // namespace twoshot
