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
    for (ActorSnapshot& other : state.others) {
        carry(other.position, other.yaw);
    }
    for (RunningAction& action : state.actions) {
        carry(action.request.anchor, action.request.anchorYaw);
    }
    return change;
}

std::optional<Jump> findJump(CameraState& state, const Input& input, double seconds) {
    // A jump counts as a teleport if it is longer than a dash, and the player's last velocity does not explain it.
    constexpr double longestStep = 300;
    constexpr double fastestDash = 3000;
    if (!state.player) {
        return std::nullopt;
    }
    const Vec3 travel = input.player.position - state.player->position;
    const double unexplained = std::min(length(travel), distance(travel, state.playerVelocity * seconds));
    bool hasJumped = unexplained > longestStep + fastestDash * seconds;
    state.playerVelocity = seconds > timeEpsilon ? travel / seconds : state.playerVelocity;
    Jump jump{.playerTurn = wrapDegrees(input.player.yaw - state.player->yaw)};
    for (const Request& request : input.requests) {
        if (const auto* teleport = std::get_if<Teleport>(&request.what)) {
            hasJumped = true;
            jump.turn += teleport->turn;
        }
    }
    if (!hasJumped) {
        return std::nullopt;
    }
    state.player = snapshotOf(input.player);
    state.others.clear();
    return jump;
}

void cutAfter(const Jump& jump, const CameraAssets& assets, CameraState& state, const StepScene& scene) {
    // Update the lock and the volumes for the new position first. The cut discards any blends that this starts, so it
    // is done without collision.
    Input open = scene.input();
    open.obstacles = open.props = nullptr;
    const StepScene openScene(*state.player, {}, open, 0);
    const Tick arrival{state.stack.view().rig(), openScene};
    LockDirector(state.lockDirector, state.stack, state.frame, arrival).update(0);
    ViewDirector(state.viewDirector, state.stack, assets.rig, arrival).update(0);
    state.stack.teleport(jump.turn, jump.playerTurn, {state.stack.view().rig(), scene});
}

} // namespace twoshot
