#include "core/evaluator/collision/player_fade.h"

#include "core/evaluator/collision/scoring.h"

namespace twoshot {

double playerObstructionOf(const Body& player, const std::optional<KeptTarget>& target, const Vec3& camera,
                           const Vec3& authored) {
    // As fractions of the player's height.
    constexpr double fadesWithin = 0.76;
    constexpr double fadedWithin = 0.6;
    constexpr double softEdge = 8;
    const Vec3 chest = player.framePoint();
    const double from = std::min(fadesWithin * player.height, distance(authored, chest));
    const double filling =
        1 - smoothstep(from * fadedWithin / fadesWithin, from, distance(camera, chest) + timeEpsilon);
    if (!target) {
        return filling;
    }
    // A giant's upper body shows over the player, so a higher point is tested too.
    const double clearance = std::max(clearancePast(player, camera, target->point),
                                      clearancePast(player, camera, target->point + Vec3(0, 0, target->headroom / 4)));
    return std::max(filling, 1 - smoothstep(-softEdge, softEdge, clearance));
}

double fadedTowards(double fade, double obstruction, double seconds) {
    constexpr double fadingTime = 0.08;
    constexpr double clearingTime = 0.3;
    return std::clamp(obstruction, fade - seconds / clearingTime, fade + seconds / fadingTime);
}

} // namespace twoshot
