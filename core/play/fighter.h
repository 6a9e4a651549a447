#pragma once

#include "core/assets/fight_actor.h"
#include "core/fight/paths.h"
#include "core/fight/stage_level.h"

#include <random>

namespace twoshot {

/// One actor while a fight is being played: it moves them through the level, and writes what they do into `actor`.
class Fighter {
public:
    explicit Fighter(FightActor& actor) : m_actor(&actor), m_footing(footingAt(actor, 0)) {}

    const FightActor& actor() const { return *m_actor; }
    const Footing& footing() const { return m_footing; }
    /// Against one of 180 cm. Speeds go with its root, and reaches with itself.
    double size() const;
    /// The action that they are in the middle of.
    std::optional<ActionKind> doing(double time) const;

    void begin(ActionKind action, double time);
    void turnTowards(double yaw, double seconds);
    void turnBy(double degrees) { m_footing.yaw += degrees; }
    /// Speeds up towards a velocity, slides along walls, keeps off the others and follows the floor.
    void move(const Vec3& velocity, std::span<const Fighter> everyone, const StageLevel& level, double seconds);
    void record(double time);

private:
    FightActor* m_actor;
    Footing m_footing;
    Vec3 m_velocity{0};
    double m_falling = 0;
    /// One who starts well above the floor stays there.
    std::optional<bool> m_flies;
};

/// Circles the player, closes on them and lunges, as its seed has it.
class Enemy {
public:
    explicit Enemy(std::uint32_t seed) : m_dice(seed) {}

    /// Gives the velocity that it wants.
    Vec3 decide(Fighter& self, const Fighter& player, double time, double seconds);

private:
    enum class Plan : std::uint8_t { Circle, Close, Lunge };

    double between(double low, double high);

    std::minstd_rand m_dice;
    Plan m_plan = Plan::Lunge;
    double m_until = 0;
    double m_side = 1;
};

} // namespace twoshot
