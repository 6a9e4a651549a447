#include "core/audit/sample.h"

#include "core/evaluator/projection/keep_in_frame.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/staging.h"

namespace twoshot {

Sample::Sample(const Take& take, double now, const Input& world, const Frame& shown, bool isWithoutLocks)
    : staging(take.staging()), time(now), fightTime(take.fightTime(now)), input(world), frame(shown),
      pose(shown.shot.steady), view(pose, world.aspect), player(bodyOf(world.player)),
      m_isWithoutLocks(isWithoutLocks) {
    const auto nearness = [this](const Actor& other) {
        return other.id == frame.target ? -1 : distance(other.position, player.feet);
    };
    if (!input.others.empty() && (frame.target || frame.showsShot)) {
        opponent = &*std::ranges::min_element(input.others, {}, nearness);
        target = bodyOf(*opponent);
        const bool isOnPoint = frame.targetPoint > 0 && frame.targetPoint <= opponent->lockPoints.size();
        targetPoint = isOnPoint
                          ? target->feet +
                                axesOf({.yaw = target->yaw}).toWorld(opponent->lockPoints[frame.targetPoint - 1].offset)
                          : target->framePoint();
    }
}

bool Sample::isFraming() const {
    return frame.phase == LockPhase::Locked && target && !frame.showsShot && !frame.rig.isBlending &&
           frame.deviations.amount(Cause::Blend) == 0;
}

bool Sample::isFollowing() const {
    return m_isWithoutLocks && !frame.showsShot && !frame.rig.isBlending && !frame.rig.isIdle;
}

double Sample::steering() const {
    double most = length(input.look);
    for (const Request& request : input.requests) {
        if (const auto* steer = std::get_if<Steer>(&request.what)) {
            most = std::max(most, length(steer->look));
        }
    }
    const auto& look = frame.rig.activeView.rig.settings().look;
    return frame.showsShot ? 0 : most * std::max({look.yawSensitivity, look.pitchSensitivity, 1.0});
}

std::optional<Spot> Sample::seenAt(const Vec3& point) const {
    const std::optional<Spot> spot = view.spotOf(point);
    return isWithin(spot, Spot(0.5)) ? spot : std::nullopt;
}

Remedy Sample::remedy(std::string_view ofLock, std::string_view ofRig) const {
    if (frame.showsShot) {
        return {AssetKind::Shot, "/keys"};
    }
    if (frame.rig.lockHasCamera && !ofLock.empty()) {
        return {AssetKind::LockOn, ofLock};
    }
    // The other views have no arm, so they get the setting that most decides where they stand.
    constexpr std::array<std::string_view, 5> ofEachView{"", "/firstPerson/eyeOffset", "/fixed/position",
                                                         "/rail/smoothing", "/topDown/followLag"};
    const ViewKind kind = frame.rig.activeView.rig.settings().view;
    const bool isAnotherViews = kind != ViewKind::ThirdPerson && ofRig.starts_with("/thirdPerson/");
    return {AssetKind::Rig, isAnotherViews ? ofEachView[static_cast<std::size_t>(kind)] : ofRig};
}

} // namespace twoshot
