#include "core/evaluator/collision/scoring.h"

#include "core/assets/shot/composed.h"
#include "core/base/angles.h"

namespace twoshot {
namespace {

/// The frustum width, at a depth of 1, that fits two points when the camera looks midway between them.
double frustumWidthToFit(const Vec3& first, const Vec3& second, double aspect) {
    constexpr double usedFraction = 0.78;
    constexpr double nearest = 1e-3;
    const Vec3 one = first / std::max(length(first), nearest);
    const Vec3 other = second / std::max(length(second), nearest);
    const Vec3 middle = one + other;
    const Vec3 apart = other - one;
    const double across = std::abs(apart.x * middle.y - apart.y * middle.x) / std::max(groundLength(middle), nearest);
    const double up = std::sqrt(std::max(dot(apart, apart) - across * across, 0.0));
    return 2 * std::max(across, up * aspect) / (std::max(length(middle), nearest) * usedFraction);
}

} // namespace

double Scoring::framingCostAt(const Vec3& position, const ArmScene& scene) const {
    constexpr double crowdedWithin = 105;
    constexpr double roomyFrom = 195;
    constexpr double crowdingCost = 0.75;
    constexpr double behindCost = 0.65;
    constexpr double clearPastBy = 16;
    constexpr double aheadCost = 4;
    constexpr double aheadFrom = 32;
    constexpr double sideOn = 90;
    constexpr double atTargetCost = 1;
    const Body& subject = request.subject;
    const double nearest = std::max(crowdedWithin * subject.height / defaultHeight, request.settings.minDistance);
    const auto crowding = [&](const Vec3& point) {
        const double away = distance(position, point);
        return 1 - smoothstep(nearest, nearest + roomyFrom - crowdedWithin, away) + std::max(1 - away / nearest, 0.0);
    };
    double framingCost = crowdingCost * crowding(scene.origin);
    if (!scene.target) {
        return framingCost;
    }
    Body body = subject;
    body.feet = scene.origin - Vec3(0, 0, subject.frameHeight);
    framingCost += behindCost * (1 - smoothstep(0, clearPastBy, clearancePast(body, position, *scene.target)));
    framingCost += atTargetCost * (1 - smoothstep(0.6 * nearest, 1.4 * nearest, distance(position, *scene.target)));

    // Penalize a camera that is past side-on, where one fighter leaves the screen as soon as they move apart.
    const Vec2 look(scene.origin - position);
    const Vec2 line(*scene.target - scene.origin);
    const double round = std::abs(Angle{dot(look, line), look.x * line.y - look.y * line.x}.degrees());
    // A hidden target will come out where the player can see them, so prefer the player's own line of sight.
    constexpr double waitingCost = 0.37;
    return framingCost + aheadCost * smoothstep(lerp(aheadFrom, sideOn, stillness), 150, round) +
           waitingCost * scene.targetCover * smoothstep(10, 120, round);
}

double Scoring::lensCostAt(const Vec3& position, const ArmScene& scene) const {
    constexpr double wideningCost = 0.12;
    constexpr double misfitCost = 1.2;
    constexpr double fitsWithin = 0.9;
    constexpr double misfitOver = 0.41;
    if (!scene.target) {
        return 0;
    }

    const double needed = frustumWidthToFit(scene.origin - position, *scene.target - position, aspect);
    const double authored = Lens(fieldOfView, 1).frustumSize().x;
    const double excess = needed / Lens(widestFieldOfView, 1).frustumSize().x;
    return needed <= authored ? 0
                              : wideningCost * std::min(needed / authored - 1, 1.0) +
                                    misfitCost * (smoothstep(fitsWithin, fitsWithin + misfitOver, excess) +
                                                  smoothstep(1, 3, excess) / 2);
}

double clearancePast(const Body& body, const Vec3& eye, const Vec3& point) {
    const Vec3 line = point - eye;
    const Vec3 toBody = body.feet - eye;
    const double along = fractionOf(dot(Vec2(toBody), Vec2(line)), dot(Vec2(line), Vec2(line)));
    const Vec3 passing = line * along - toBody;
    return std::max(groundLength(passing) - body.radius * girth, passing.z - body.height);
}

} // namespace twoshot
