#pragma once

#include "core/evaluator/stack/camera_stack.h"

#include <bitset>

namespace twoshot {

/// Starting one more drops the oldest.
constexpr std::size_t maxActions = 64;

struct RunningAction {
    BeginAction request;
    double clock = 0;
    /// Both are indexed by role.
    std::bitset<maxRoles> hasEnded = {};
    std::bitset<maxRoles> hasStartedShot = {};
};

/// Runs the clocks of paired actions, and starts each role's shots and rig layers on the camera stack. Each is tagged
/// with the action's handle and the role's actor, so that it can be ended by either.
class PairedActions {
public:
    PairedActions(std::vector<RunningAction>& running, CameraStack& stack, const Tick& now)
        : m_running(running), m_stack(stack), m_now(now) {}

    void operator()(const BeginAction& request);
    void operator()(const SetActionClock& request);
    void end(const End& request);

    /// Call after each tick, with the seconds of game time that have passed.
    void update(double seconds);

private:
    void startAutoView(const RunningAction& running, const ActionRole& role);
    void startDueShots(RunningAction& action);

    std::vector<RunningAction>& m_running;
    CameraStack& m_stack;
    const Tick& m_now;
};

} // namespace twoshot
