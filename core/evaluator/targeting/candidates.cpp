#include "core/evaluator/targeting/candidates.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <tuple>

namespace twoshot {

Candidates::Candidates(const TargetChoice& rules, const Pose& camera, const Tick& tick)
    : m_rules(rules), m_camera(camera), m_tick(tick), m_player(tick.player()) {}

std::optional<double> Candidates::costOf(const Actor& actor, std::uint32_t point) const {
    const Vec3 place = pointOf(actor, point);
    const double away = distance(m_player, place);
    if (!actor.lockable || away > reachOf(actor)) {
        return std::nullopt;
    }
    const Vec3 local = axesOf(m_camera.rotation).toLocal(place - m_camera.position);
    const double offCentre = toDegrees(std::atan2(std::hypot(local.y, local.z), local.x));
    if (offCentre > m_rules.cone || !isInSight(actor, point)) {
        return std::nullopt;
    }
    // Distance is measured against the preset's reach, so that an actor's own longer reach does not make them seem
    // nearer.
    return lerp(away / std::max(m_rules.reach, 1.0), offCentre / m_rules.cone, m_rules.aimBias) / actor.acquireWeight;
}

std::optional<TargetRef> Candidates::best(const std::optional<ActorId>& preferred) const {
    std::optional<TargetRef> best;
    std::pair<bool, double> bestRank;
    forEach([&](const TargetRef& candidate, const Vec3& /*place*/, double cost) {
        if (const std::pair rank(candidate.actor != preferred, cost); !best || rank < bestRank) {
            best = candidate;
            bestRank = rank;
        }
    });
    return best;
}

std::optional<TargetRef> Candidates::next(const TargetRef& current, const Vec3& place, Direction direction) const {
    const bool goesAcross = direction == Direction::Left || direction == Direction::Right;
    const double sign = direction == Direction::Right || direction == Direction::Up ? 1 : -1;
    const Rotation from = rotationAlong(place - m_camera.position);

    // Ties are broken by actor and point, so that points in the same place on screen can all be reached.
    using Rank = std::tuple<double, double, double>;
    std::optional<TargetRef> next;
    Rank nextRank;
    forEach([&](const TargetRef& candidate, const Vec3& candidatePoint, double /*cost*/) {
        const Rotation to = rotationAlong(candidatePoint - m_camera.position);
        const double across = wrapDegrees(to.yaw - from.yaw);
        const double up = to.pitch - from.pitch;
        const double vertical = sign * up > std::abs(across) / 2 ? std::hypot(across, up) : -1;
        const Rank rank(goesAcross ? sign * across : vertical,
                        sign * (static_cast<double>(candidate.actor) - static_cast<double>(current.actor)),
                        sign * (static_cast<double>(candidate.point) - current.point));
        if (candidate != current && rank > Rank() && (!next || rank < nextRank)) {
            next = candidate;
            nextRank = rank;
        }
    });
    return next;
}

bool Candidates::isInSight(const Actor& actor, std::uint32_t point) const {
    const Input& input = m_tick.scene.input();
    if (!m_rules.needsSight || !input.obstacles ||
        !input.obstacles->sweep(m_camera.position, pointOf(actor, point), 0)) {
        return true;
    }
    const Vec3 eyes = m_tick.scene.bodyOf(input.player, m_tick.time).eyes();
    return m_rules.seesOverLowCover && !input.obstacles->sweep(eyes, m_tick.scene.topOf(actor, m_tick.time), 0);
}

bool Candidates::isBeyondBreakDistance(const Actor& actor, std::uint32_t point) const {
    return distance(m_player, pointOf(actor, point)) > reachOf(actor) + m_rules.breakMargin;
}

} // namespace twoshot
