#include "core/evaluator/lockon/target_choice.h"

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
    // Against the preset's reach, so that a longer one of their own does not make an actor seem nearer.
    return lerp(away / std::max(m_rules.reach, 1.0), offCentre / m_rules.cone, m_rules.aimBias) / actor.acquireWeight;
}

std::optional<Mark> Candidates::best(const std::optional<ActorId>& preferred) const {
    std::optional<Mark> best;
    std::pair<bool, double> bestRank;
    forEach([&](const Mark& mark, const Vec3& /*place*/, double cost) {
        if (const std::pair rank(mark.actor != preferred, cost); !best || rank < bestRank) {
            best = mark;
            bestRank = rank;
        }
    });
    return best;
}

std::optional<Mark> Candidates::next(const Mark& present, const Vec3& place, Direction direction) const {
    const bool goesAcross = direction == Direction::Left || direction == Direction::Right;
    const double sign = direction == Direction::Right || direction == Direction::Up ? 1 : -1;
    const Rotation from = rotationAlong(place - m_camera.position);

    // Points that stand one above another, or on one spot, are still taken in turn.
    using Rank = std::tuple<double, double, double>;
    std::optional<Mark> next;
    Rank nextRank;
    forEach([&](const Mark& mark, const Vec3& candidate, double /*cost*/) {
        const Rotation to = rotationAlong(candidate - m_camera.position);
        const double across = wrapDegrees(to.yaw - from.yaw);
        const double up = to.pitch - from.pitch;
        const double vertical = sign * up > std::abs(across) / 2 ? std::hypot(across, up) : -1;
        const Rank rank(goesAcross ? sign * across : vertical,
                        sign * (static_cast<double>(mark.actor) - static_cast<double>(present.actor)),
                        sign * (static_cast<double>(mark.point) - present.point));
        if (mark != present && rank > Rank() && (!next || rank < nextRank)) {
            next = mark;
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

bool Candidates::isBeyondHold(const Actor& actor, std::uint32_t point) const {
    return distance(m_player, pointOf(actor, point)) > reachOf(actor) + m_rules.breakMargin;
}

} // namespace twoshot
