#include "core/evaluator/collision/player_fade.h"

#include "core/evaluator/collision/scoring.h"

#include <utility>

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

void PlayerFade::advance(std::optional<double> obstruction, const Body& player, const Vec3& camera, std::uint32_t cuts,
                         const Tick& tick) {
    constexpr double fadingTime = 0.08;
    constexpr double clearingTime = 0.3;
    // Arms and a leaning head reach past the body's cylinder.
    constexpr double reach = 10;
    const double seconds = tick.realSeconds;
    const bool hasCut = std::exchange(m_cuts, cuts) != cuts;
    const Vec3 offset = camera - player.feet;
    const Vec3 last = std::exchange(m_offset, offset).value_or(offset);
    const Vec3 soon = hasCut || seconds <= timeEpsilon ? camera : camera + (offset - last) * (fadingTime / seconds);
    const double goal =
        obstruction && passesThrough(player, camera, soon, tick.rig.nearPlane + reach) ? 1 : obstruction.value_or(0);
    m_amount = hasCut ? goal : std::clamp(goal, m_amount - seconds / clearingTime, m_amount + seconds / fadingTime);
}

} // namespace twoshot
