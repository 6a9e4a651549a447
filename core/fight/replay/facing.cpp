#include "core/fight/replay/facing.h"

#include "core/base/angles.h"
#include "core/fight/replay/paths.h"

#include <map>
#include <utility>

namespace twoshot {
namespace {

constexpr double pointsPerSecond = 30;
/// In degrees per second, so that one who is run past or changes target turns and does not flip.
constexpr double fastestTurn = 720;

/// `locked` is the id that the last Lock On event named. Null if the player has nobody to face.
const FightActor* opponentOf(const FightActor& actor, const Fight& fight, std::string_view locked, double time) {
    const std::optional<std::size_t> named = actorIndex(fight, actor.id == playerId ? locked : playerId);
    if (named && (actor.id != playerId || isLockableAt(fight.actors[*named], time))) {
        return &fight.actors[*named];
    }
    const Vec3 feet = groundPoseAt(actor, time).position;
    const auto gapTo = [&](const FightActor& other) {
        return &other != &actor && isLockableAt(other, time) ? distance(groundPoseAt(other, time).position, feet)
                                                             : HUGE_VAL;
    };
    const FightActor& nearest = *std::ranges::min_element(fight.actors, {}, gapTo);
    return std::isfinite(gapTo(nearest)) ? &nearest : nullptr;
}

/// The path's own times, and even ones that are not within a millisecond of those.
std::vector<double> timesFor(const FightActor& actor, const Fight& fight) {
    std::vector<double> times;
    std::ranges::transform(actor.path, std::back_inserter(times), &PathPoint::time);
    for (int step = 0; step <= fight.duration * pointsPerSecond; ++step) {
        const double time = step / pointsPerSecond;
        if (actor.path.empty() || std::abs(actor.path[keyIndexAt(actor.path, time + 1e-3)].time - time) > 1e-3) {
            times.push_back(time);
        }
    }
    std::ranges::sort(times);
    return times;
}

std::vector<PathPoint> facingPathOf(const FightActor& actor, const Fight& fight) {
    std::map<double, std::string_view> locks{{-1, {}}};
    for (const FightEvent& event : fight.events) {
        if (event.kind == EventKind::LockOn) {
            locks[event.time] = event.target;
        }
    }
    std::vector<PathPoint> path;
    for (const double time : timesFor(actor, fight)) {
        const GroundPose here = groundPoseAt(actor, time);
        const FightActor* opponent = opponentOf(actor, fight, std::prev(locks.upper_bound(time))->second, time);
        const Vec3 line = opponent ? groundPoseAt(*opponent, time).position - here.position : Vec3(0);
        const double last = path.empty() ? here.yaw : path.back().yaw;
        const double most = path.empty() ? 180 : fastestTurn * (time - path.back().time);
        const bool turns = groundLength(line) > 1 && !hasFallen(actor, time);
        const PathPoint point{time, here.position,
                              last +
                                  (turns ? std::clamp(wrapDegrees(rotationAlong(line).yaw - last), -most, most) : 0)};
        const auto isSame = [&](const PathPoint& other) {
            return other.position == point.position && other.yaw == point.yaw;
        };
        if (path.size() > 1 && std::all_of(path.end() - 2, path.end(), isSame)) {
            path.pop_back();
        }
        // A held point's jump stays a jump.
        if (!path.empty() && !actor.path.empty() && path.back().position != point.position &&
            actor.path[keyIndexAt(actor.path, path.back().time)].interpolation == Interpolation::Hold) {
            path.back().interpolation = Interpolation::Hold;
        }
        path.push_back(point);
    }
    return path;
}

} // namespace

std::shared_ptr<const Fight> withFacings(std::shared_ptr<const Fight> fight) {
    if (std::ranges::none_of(fight->actors, &FightActor::facesOpponent)) {
        return fight;
    }
    Fight turned = *fight;
    for (std::size_t i = 0; i < turned.actors.size(); ++i) {
        if (std::exchange(turned.actors[i].facesOpponent, false)) {
            turned.actors[i].path = facingPathOf(fight->actors[i], *fight);
        }
    }
    return std::make_shared<Fight>(std::move(turned));
}

} // namespace twoshot
