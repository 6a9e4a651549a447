#pragma once

#include "core/assets/fight_actor.h"
#include "core/base/easing.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

#include <random>

namespace twoshot {

/// One actor while a fight is being played: it moves them through the level, and writes what they do into `actor`.
class Fighter {
public:
    explicit Fighter(FightActor& actor) : m_actor(&actor), m_groundPose(groundPoseAt(actor, 0)) {}

    const FightActor& actor() const { return *m_actor; }
    const GroundPose& groundPose() const { return m_groundPose; }
    /// Their height relative to 180 cm. Speeds scale with its square root, and reach in proportion.
    double size() const;
    /// The action that they are in the middle of.
    std::optional<ActionKind> doing(double time) const;

    void begin(ActionKind action, double time);
    void turnTowards(double yaw, double seconds);
    void turnBy(double degrees) { m_groundPose.yaw += degrees; }
    /// Speeds up towards a velocity, slides along walls, keeps off the others and follows the floor.
    void move(const Vec3& velocity, std::span<const Fighter> everyone, const StageLevel& level, double seconds);
    void record(double time);

private:
    FightActor* m_actor;
    GroundPose m_groundPose;
    Vec3 m_velocity{0};
    double m_falling = 0;
    /// One who starts well above the floor stays there.
    std::optional<bool> m_flies;
};

/// Seeded numbers that are the same on every system.
class Chance {
public:
    explicit Chance(std::uint32_t seed) : m_engine(seed) {}

    /// The standard's distributions differ between libraries, and its engines do not.
    double between(double low, double high) {
        m_engine.discard(1);
        return lerp(low, high, static_cast<double>(m_engine()) / std::minstd_rand::max());
    }

private:
    std::minstd_rand m_engine;
};

/// Circles the player, closes on them and lunges, as its tactic and its seed have it.
class Enemy {
public:
    explicit Enemy(std::uint32_t seed) : m_dice(seed) {}

    /// Returns the velocity that it wants.
    Vec3 decide(Fighter& self, const Fighter& player, double time, double seconds);

private:
    enum class Plan : std::uint8_t { Circle, Close, Lunge };

    Chance m_dice;
    Plan m_plan = Plan::Lunge;
    double m_until = 0;
    double m_side = 1;
};

} // namespace twoshot
