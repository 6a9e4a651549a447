#include "core/play/fighter.h"

#include "core/base/angles.h"
#include "core/evaluator/collision/probe.h"
#include "core/fight/figures/body_pose.h"

namespace twoshot {

double Fighter::size() const {
    return m_actor->height / standardHeight;
}

std::optional<ActionKind> Fighter::doing(double time) const {
    const std::vector<ActorAction>& actions = m_actor->actions;
    return !actions.empty() && time < actions.back().time + durationOf(actions.back().kind)
               ? std::optional(actions.back().kind)
               : std::nullopt;
}

void Fighter::begin(ActionKind action, double time) {
    if (m_actor->actions.empty() || time > m_actor->actions.back().time) {
        m_actor->actions.push_back({time, action});
    }
}

void Fighter::turnTowards(double yaw, double seconds) {
    constexpr double turningSpeed = 12;
    m_groundPose.yaw = damped(m_groundPose.yaw, unwrapNear(yaw, m_groundPose.yaw), turningSpeed, seconds);
}

void Fighter::move(const Vec3& velocity, std::span<const Fighter> everyone, const StageLevel& level, double seconds) {
    constexpr double gettingGoing = 12;
    constexpr double gravity = 1800;
    const double highestStep = 45 * std::min(size(), 1.5);
    const double radius = std::clamp(m_actor->radius, 5.0, 30.0);
    Vec3& feet = m_groundPose.position;
    m_velocity = damped(m_velocity, velocity, gettingGoing, seconds);
    Vec3 goal = feet + m_velocity * seconds;
    for (const Fighter& other : everyone) {
        const Vec3 apart = (goal - other.m_groundPose.position) * Vec3(1, 1, 0);
        const double minGroundGap = m_actor->radius + other.m_actor->radius - length(apart);
        const bool isLevel =
            std::abs(feet.z - other.m_groundPose.position.z) < std::min(m_actor->height, other.m_actor->height);
        goal += &other != this && isLevel && minGroundGap > 0 && length(apart) > timeEpsilon
                    ? normalize(apart) * std::min(minGroundGap, length(m_velocity) * seconds)
                    : Vec3(0);
    }
    // The sphere rides above any stair, so that only what is higher stops it.
    const Vec3 waist(0, 0, highestStep + radius);
    const Probe body(level, radius);
    const Vec3 reached = body.slide(body.freePointNear(feet + waist).value_or(feet + waist), goal + waist);
    feet = {reached.x, reached.y, feet.z};

    const double floor = level.floorUnder(feet + waist).value_or(feet.z);
    m_flies = m_flies.value_or(feet.z - floor > m_actor->height / 2);
    m_falling = feet.z > floor ? m_falling + gravity * seconds : 0;
    constexpr double climbingSpeed = 400;
    feet.z = floor > feet.z ? std::min(floor, feet.z + climbingSpeed * seconds)
                            : (*m_flies ? feet.z : std::max(floor, feet.z - m_falling * seconds));
}

void Fighter::record(double time) {
    extendPath(*m_actor, time, m_groundPose);
}

Vec3 Enemy::decide(Fighter& self, const Fighter& player, double time, double seconds) {
    const Vec3 line = player.groundPose().position - self.groundPose().position;
    const Axes axes = axesOf({.yaw = rotationAlong(line).yaw});
    const double gap = groundLength(line) - self.actor().radius - player.actor().radius;
    const double reach = 110 * self.size();
    const double pace = std::sqrt(self.size());
    const Tactic tactic = self.actor().tactic;
    if (m_plan == Plan::Close && gap < reach * 1.5 && !self.doing(time)) {
        m_plan = Plan::Lunge;
        m_until = time + durationOf(ActionKind::Strike);
        self.begin(ActionKind::Strike, time);
    } else if (time >= m_until) {
        const bool closes = tactic == Tactic::Press || (tactic == Tactic::Vary && m_plan == Plan::Circle);
        m_plan = closes ? Plan::Close : Plan::Circle;
        m_until = time + (m_plan == Plan::Circle ? m_dice.between(1.5, 4) : 4);
        m_side = m_dice.between(0, 1) < 0.5 ? -1 : 1;
    }
    if (tactic == Tactic::Stand) {
        self.turnTowards(rotationAlong(line).yaw, seconds);
        return Vec3(0);
    }
    if (self.doing(time) == ActionKind::Stagger) {
        return axes.forward * -120.0;
    }
    if (m_plan == Plan::Lunge) {
        const bool isCommitted = m_until - time < 0.55 && m_until - time > 0.3;
        return axesOf({.yaw = self.groundPose().yaw}).forward * (isCommitted ? 450 * pace : 0);
    }
    self.turnTowards(rotationAlong(line).yaw, seconds);
    const double closing = m_plan == Plan::Close ? 300 : std::clamp(gap - 3 * reach, -150.0, 150.0);
    return (axes.forward * closing + axes.right * (m_plan == Plan::Circle ? 130 * m_side : 0)) * pace;
}

} // namespace twoshot
