#include "core/evaluator/director/paired_actions.h"

namespace twoshot {
namespace {

/// Calls `visit` with each role that is still running, and its index in the cast.
template <class Visit>
void forEachRole(const RunningAction& action, Visit visit) {
    const std::vector<ActionRole>& roles = action.request.cast.roles();
    for (std::size_t i = 0; i < roles.size(); ++i) {
        if (!action.hasEnded[i]) {
            visit(roles[i], i);
        }
    }
}

/// Returns the role's own actor if no other role is running.
ActorId nearestOther(const RunningAction& action, const ActionRole& role, const Tick& now) {
    const auto feetOf = [&](const ActionRole& one) {
        return now.scene.bodyOf(*now.scene.findAnyone(one.actor), now.time).feet;
    };
    ActorId nearest = role.actor;
    double least = HUGE_VAL;
    forEachRole(action, [&](const ActionRole& other, std::size_t) {
        if (const double gap = distance(feetOf(other), feetOf(role)); other.actor != role.actor && gap < least) {
            nearest = other.actor;
            least = gap;
        }
    });
    return nearest;
}

void dropAbsentRoles(RunningAction& action, const StepScene& scene) {
    forEachRole(action,
                [&](const ActionRole& role, std::size_t i) { action.hasEnded[i] = !scene.findAnyone(role.actor); });
}

} // namespace

void PairedActions::operator()(const BeginAction& request) {
    if (m_running.size() == maxActions) {
        m_running.erase(m_running.begin());
    }
    RunningAction& action = m_running.emplace_back(RunningAction{request});
    dropAbsentRoles(action, m_now.scene);
    forEachRole(action, [&](const ActionRole& role, std::size_t) {
        if (role.layer) {
            m_stack.changeStates(
                [&](StateStack& states) {
                    states.push({request.handle, role.layer, role.actor});
                },
                m_now);
        }
        if (role.autoView) {
            startAutoView(action, role);
        }
    });
    startDueShots(action);
}

void PairedActions::operator()(const SetActionClock& request) {
    const auto action = std::ranges::find(m_running, request.handle,
                                          [](const RunningAction& running) { return running.request.handle; });
    if (action == m_running.end()) {
        return;
    }
    action->clock = request.time;
    action->request.playRate = request.playRate;
    forEachRole(*action, [&](const ActionRole& role, std::size_t i) {
        const double time = request.time - role.shot.startTime;
        if (time < 0) {
            m_stack.endShots(
                [&](const ShotPlayer& shot) {
                    return shot.hasKeys() && shot.takeover().handle == request.handle &&
                           shot.takeover().source == role.actor;
                },
                m_now);
        }
        if (!m_stack.retimeShot(request.handle, role.actor, time, request.playRate, m_now)) {
            action->hasStartedShot.reset(i);
        }
    });
    startDueShots(*action);
}

void PairedActions::end(const End& request) {
    for (RunningAction& action : m_running) {
        forEachRole(action, [&](const ActionRole& role, std::size_t i) {
            action.hasEnded[i] = request.ends(action.request.handle, role.actor);
        });
    }
}

void PairedActions::update(double seconds) {
    for (RunningAction& action : m_running) {
        action.clock += seconds * action.request.playRate;
        dropAbsentRoles(action, m_now.scene);
        startDueShots(action);
    }
    std::erase_if(m_running, [](const RunningAction& action) {
        return action.hasEnded.count() == action.request.cast.roles().size();
    });
}

void PairedActions::startAutoView(const RunningAction& running, const ActionRole& role) {
    const BeginAction& action = running.request;
    const AutoFraming& view = role.autoView->autoView;
    const double cameraSide = axesOf({.yaw = action.anchorYaw}).toLocal(m_stack.shownPose().position - action.anchor).y;
    const double ownSide = axesOf({.yaw = view.viewAngle}).forward.y;
    m_stack.playAutoView({role.autoView,
                          {action.handle, view.priority, view.blendIn, view.blendOut, Clock::Game, view.probeRadius > 0,
                           role.actor, view.probeRadius},
                          {role.actor, role.focus.value_or(nearestOther(running, role, m_now))},
                          action.anchorYaw,
                          view.takesNearerSide && cameraSide * ownSide < 0},
                         m_now);
}

void PairedActions::startDueShots(RunningAction& action) {
    const BeginAction& request = action.request;
    forEachRole(action, [&](const ActionRole& role, std::size_t i) {
        const RoleShot& hook = role.shot;
        const double time = action.clock - hook.startTime;
        if (!hook.shot || time < -timeEpsilon || time >= durationOf(*hook.shot) - timeEpsilon ||
            action.hasStartedShot[i]) {
            return;
        }
        action.hasStartedShot.set(i);
        m_stack.playShot(
            {.shot = hook.shot,
             .takeover = {request.handle, hook.priority, hook.blendIn, hook.blendOut, Clock::Game, true, role.actor},
             .playRate = request.playRate,
             .reference = hook.placedOn
                              ? ShotReference{hook.placedOn}
                              : ShotReference{.position = request.anchor, .rotation = {.yaw = request.anchorYaw}},
             .roles = request.cast.bindings(),
             .startTime = std::max(time, 0.0),
             .look = hook.look,
             .fallback = hook.fallback},
            m_now);
    });
}

} // namespace twoshot
