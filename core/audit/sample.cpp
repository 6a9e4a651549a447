#include "core/audit/sample.h"

#include "core/evaluator/keep_in_frame.h"
#include "core/fight/staging.h"

namespace twoshot {

Sample::Sample(double now, const Input& world, const Frame& shown)
    : time(now), input(world), frame(shown), pose(shown.shot.steady), view(pose, world.aspect),
      player(bodyOf(world.player)) {
    const auto nearness = [this](const Actor& other) {
        return other.id == frame.target ? -1 : distance(other.position, player.feet);
    };
    if (!input.others.empty() && (frame.target || frame.showsShot)) {
        opponent = &*std::ranges::min_element(input.others, {}, nearness);
        target = bodyOf(*opponent);
        const bool isOnAPoint = frame.targetPoint > 0 && frame.targetPoint <= opponent->lockPoints.size();
        targetPoint = isOnAPoint
                          ? target->feet +
                                axesOf({.yaw = target->yaw}).toWorld(opponent->lockPoints[frame.targetPoint - 1].offset)
                          : target->framePoint();
    }
}

bool Sample::isFraming() const {
    return frame.phase == LockPhase::Locked && target && !frame.showsShot && !frame.rig.isBlending &&
           frame.gave.amount(Cause::Blend) == 0;
}

double Sample::steering() const {
    double most = length(input.look);
    for (const Request& request : input.requests) {
        if (const auto* steer = std::get_if<Steer>(&request.what)) {
            most = std::max(most, length(steer->look));
        }
    }
    const auto& look = frame.rig.showing.rig.settings().look;
    return frame.showsShot ? 0 : most * std::max({look.yawSensitivity, look.pitchSensitivity, 1.0});
}

std::optional<Spot> Sample::seenAt(const Vec3& point) const {
    const std::optional<Spot> spot = view.spotOf(point);
    return isWithin(spot, Spot(0.5)) ? spot : std::nullopt;
}

Remedy Sample::remedy(std::string_view ofALock, std::string_view ofARig) const {
    if (frame.showsShot) {
        return {AssetKind::Shot, "/keys"};
    }
    return frame.rig.lockFrames && !ofALock.empty() ? Remedy{AssetKind::LockOn, ofALock}
                                                    : Remedy{AssetKind::Rig, ofARig};
}

} // namespace twoshot
