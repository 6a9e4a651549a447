#include "core/evaluator/relocation.h"

#include "core/base/angles.h"

#include <utility>

namespace twoshot {

std::optional<Rebase> enterFrameOfReference(CameraState& state, const Input& input) {
    const ReferenceFrame last = std::exchange(state.reference, input.reference);
    if (last.id == input.reference.id || !state.player) {
        return std::nullopt;
    }
    const Rebase change{last.space, input.reference.space};
    const auto carry = [&](Vec3& place, double& yaw) {
        place = change.of(place);
        yaw = change.of(Rotation{.yaw = yaw}).yaw;
    };
    carry(state.player->position, state.player->yaw);
    for (Footprint& other : state.others) {
        carry(other.position, other.yaw);
    }
    for (RunningAction& action : state.actions) {
        carry(action.request.anchor, action.request.anchorYaw);
    }
    return change;
}

std::optional<Jump> findJump(CameraState& state, const Input& input, double seconds) {
    // Further than a dash goes in a frame. Someone who keeps up a great speed is explained by that.
    constexpr double longestStep = 300;
    constexpr double fastestDash = 3000;
    if (!state.player) {
        return std::nullopt;
    }
    const Vec3 travel = input.player.position - state.player->position;
    const double unexplained = std::min(length(travel), distance(travel, state.playersVelocity * seconds));
    bool hasJumped = unexplained > longestStep + fastestDash * seconds;
    state.playersVelocity = seconds > instant ? travel / seconds : state.playersVelocity;
    Jump jump{.playersTurn = wrapDegrees(input.player.yaw - state.player->yaw)};
    for (const Request& request : input.requests) {
        if (const auto* teleport = std::get_if<Teleport>(&request.what)) {
            hasJumped = true;
            jump.turn += teleport->turn;
        }
    }
    if (!hasJumped) {
        return std::nullopt;
    }
    state.player = footprintOf(input.player);
    state.others.clear();
    return jump;
}

void cutAfter(const Jump& jump, const CameraAssets& assets, CameraState& state, const StepScene& scene) {
    // The lock and the volumes are settled for the new place first. Whatever blends that starts are dropped by the cut,
    // so no sweeps are spent on them.
    Input open = scene.input();
    open.obstacles = open.props = nullptr;
    const StepScene openScene(*state.player, {}, open, 0);
    const Tick arrival{state.layers.view().rig(), openScene};
    LockRules(state.rules, state.layers, state.frame, arrival).review(0);
    Director(state.director, state.layers, assets.rig, arrival).review(0);
    state.layers.teleport(jump.turn, jump.playersTurn, {state.layers.view().rig(), scene});
}

} // namespace twoshot
