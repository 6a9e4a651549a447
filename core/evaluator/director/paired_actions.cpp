#include "core/evaluator/director/paired_actions.h"

namespace twoshot {
namespace {

ActorId nearestOther(const BeginAction& action, const ActionRole& role, const Tick& now) {
    const auto feetOf = [&](const ActionRole& one) {
        return now.scene.bodyOf(*now.scene.findAnyone(one.actor), now.time).feet;
    };
    return std::ranges::min_element(action.roles, {},
                                    [&](const ActionRole& other) {
                                        return other.actor == role.actor ? HUGE_VAL
                                                                         : distance(feetOf(other), feetOf(role));
                                    })
        ->actor;
}

void dropAbsentRoles(BeginAction& action, const StepScene& scene) {
    std::erase_if(action.roles, [&](const ActionRole& role) { return !scene.findAnyone(role.actor); });
}

} // namespace

void PairedActions::operator()(const BeginAction& request) {
    auto cast = std::make_shared<std::vector<RoleBinding>>();
    for (const ActionRole& role : request.roles) {
        cast->push_back({role.name, role.actor});
    }
    RunningAction& action = m_running.emplace_back(RunningAction{request, std::move(cast)});
    dropAbsentRoles(action.request, m_now.scene);
    for (const ActionRole& role : action.request.roles) {
        if (role.layer) {
            m_layers.changeStates(
                [&](StateStack& states) {
                    states.push({request.handle, role.layer, role.actor});
                },
                m_now);
        }
        if (role.autoView) {
            startAutoView(action.request, role);
        }
    }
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
    for (const ActionRole& role : action->request.roles) {
        const double time = request.time - role.shot.startTime;
        if (time < 0) {
            m_layers.endShots(
                [&](const ShotPlayer& shot) {
                    return shot.hasKeys() && shot.takeover().handle == request.handle &&
                           shot.takeover().source == role.actor;
                },
                m_now);
        }
        if (!m_layers.retimeShot(request.handle, role.actor, time, request.playRate, m_now)) {
            std::erase(action->started, role.actor);
        }
    }
    startDueShots(*action);
}

void PairedActions::end(const End& request) {
    for (RunningAction& action : m_running) {
        std::erase_if(action.request.roles,
                      [&](const ActionRole& role) { return request.ends(action.request.handle, role.actor); });
    }
}

void PairedActions::review(double seconds) {
    for (RunningAction& action : m_running) {
        action.clock += seconds * action.request.playRate;
        dropAbsentRoles(action.request, m_now.scene);
        startDueShots(action);
    }
    std::erase_if(m_running, [](const RunningAction& action) { return action.request.roles.empty(); });
}

void PairedActions::startAutoView(const BeginAction& action, const ActionRole& role) {
    const AutoFraming& view = role.autoView->autoView;
    const double cameraSide =
        axesOf({.yaw = action.anchorYaw}).toLocal(m_layers.shownPose().position - action.anchor).y;
    const double ownSide = axesOf({.yaw = view.viewAngle}).forward.y;
    m_layers.playAutoView({role.autoView,
                           {action.handle, view.priority, view.blendIn, view.blendOut, Clock::Game,
                            view.probeRadius > 0, role.actor, view.probeRadius},
                           {role.actor, role.focus.value_or(nearestOther(action, role, m_now))},
                           action.anchorYaw,
                           view.takesNearerSide && cameraSide * ownSide < 0},
                          m_now);
}

void PairedActions::startDueShots(RunningAction& action) {
    const BeginAction& request = action.request;
    for (const ActionRole& role : request.roles) {
        const RoleShot& hook = role.shot;
        const double time = action.clock - hook.startTime;
        if (!hook.shot || time < -instant || time >= durationOf(*hook.shot) - instant ||
            std::ranges::count(action.started, role.actor) > 0) {
            continue;
        }
        action.started.push_back(role.actor);
        m_layers.playShot(
            {.shot = hook.shot,
             .takeover = {request.handle, hook.priority, hook.blendIn, hook.blendOut, Clock::Game, false, role.actor},
             .playRate = request.playRate,
             .reference = hook.placedOn
                              ? ShotReference{hook.placedOn}
                              : ShotReference{.position = request.anchor, .rotation = {.yaw = request.anchorYaw}},
             .roles = action.cast,
             .startTime = std::max(time, 0.0),
             .look = hook.look},
            m_now);
    }
}

} // namespace twoshot
