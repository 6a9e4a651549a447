#include "core/audit/wandering.h"

#include "core/play/fighter.h"

#include <utility>

namespace twoshot {
namespace {

/// The paths have this many points a second, and are smooth between them.
constexpr double stepRate = 15;

/// A player who circles, presses, backs off and rolls, with no care for the camera.
class Wanderer {
public:
    /// Returns the velocity that they want.
    Vec3 decide(Fighter& self, const Fighter& enemy, double time, Chance& dice) {
        const Vec3 line = enemy.groundPose().position - self.groundPose().position;
        const double towards = rotationAlong(line).yaw;
        if (time >= m_until) {
            const bool isFar = groundLength(line) > 600 * std::sqrt(enemy.size());
            const bool rolls = dice.between(0, 1) < 0.15;
            m_bearing = isFar ? dice.between(-40, 40) : dice.between(-180, 180);
            m_speed = rolls ? 520 : dice.between(120, 330);
            m_until = time + (rolls ? 0.6 : dice.between(0.8, 2.2));
            if (rolls) {
                self.begin(ActionKind::Roll, time);
            }
        }
        self.turnTowards(towards + (self.doing(time) == ActionKind::Roll ? m_bearing : 0), 1 / stepRate);
        return axesOf({.yaw = towards + m_bearing}).forward * m_speed * std::sqrt(self.size());
    }

private:
    double m_until = 0.8;
    double m_bearing = 0;
    double m_speed = 0;
};

/// Whether it leads over a ledge or out of the level. A wall does not count, since they slide along that.
bool leadsOffPlan(const Vec3& feet, const Vec3& velocity, const StageLevel& level, const LevelPlan& plan) {
    constexpr double drop = 90;
    const Vec3 waist = feet + Vec3(0, 0, drop);
    const Vec3 ahead = waist + velocity * 0.2;
    const std::optional<std::size_t> cell = plan.cellAt(ahead);
    if (cell && plan.cells[*cell] == LevelPlan::Cell::Floor) {
        return false;
    }
    return !level.sweep(waist, ahead, 0) &&
           (!cell || level.floorUnder(ahead).value_or(-HUGE_VAL) < level.floorUnder(waist).value_or(feet.z) - drop);
}

FightActor startingAt(FightActor actor, const Vec3& feet, double yaw) {
    actor.path = {{0, feet, yaw}};
    actor.actions.clear();
    actor.clips.clear();
    actor.lockable = true;
    return actor;
}

std::optional<Duel> openingOf(const Fight& fight, const StageLevel& level, const LevelPlan& plan, Chance& dice) {
    constexpr int attempts = 40;
    const std::size_t playerIndex = actorIndex(fight, playerId).value_or(0);
    const FightActor& player = fight.actors[playerIndex];
    const FightActor& enemy = fight.actors[playerIndex == 0 ? 1 : 0];
    const Vec3 home = groundPoseAt(enemy, 0).position;
    const double above = home.z - level.floorUnder(home + Vec3(0, 0, enemy.height / 2)).value_or(home.z);
    const Vec3 hover(0, 0, above > enemy.height / 2 ? above : 0);
    const auto anyFloor = [&] {
        return plan.floors[static_cast<std::size_t>(dice.between(0, static_cast<double>(plan.floors.size() - 1)))];
    };
    Vec3 feet = anyFloor();
    for (int attempt = 1; attempt <= attempts; ++attempt) {
        const double heading = dice.between(-180, 180);
        const Vec3 line = axesOf({.yaw = heading}).forward * (dice.between(100, 400) + enemy.radius + player.radius);
        const std::optional<Vec3> there = walkedTo(level, feet, feet + line, player);
        if (there && hasRoomAt(level, *there + hover, enemy) &&
            !level.sweep(feet + Vec3(0, 0, player.frameHeight), *there + hover + Vec3(0, 0, enemy.frameHeight), 0)) {
            return Duel{{startingAt(player, feet, heading), startingAt(enemy, *there + hover, heading + 180)}, {}};
        }
        // A tight place gets several tries, or the map would only know the open ones.
        feet = attempt % 10 == 0 ? anyFloor() : feet;
    }
    return std::nullopt;
}

} // namespace

std::optional<Duel> wanderingDuel(const Staging& staging, const StageLevel& level, const LevelPlan& plan,
                                  std::uint32_t seed, std::size_t number) {
    std::array<std::uint32_t, 2> seeds{};
    std::seed_seq{seed, static_cast<std::uint32_t>(number)}.generate(seeds.begin(), seeds.end());
    Chance dice(seeds[0]);
    std::optional<Duel> duel = plan.floors.empty() || staging.fight->actors.size() < 2
                                   ? std::nullopt
                                   : openingOf(*staging.fight, level, plan, dice);
    if (!duel) {
        return duel;
    }
    std::array fighters{Fighter(duel->actors[0]), Fighter(duel->actors[1])};
    Fighter& player = fighters[0];
    Fighter& enemy = fighters[1];
    Wanderer playersMind;
    Enemy enemysMind(seeds[1]);
    bool wasInSight = false;
    for (int step = 1; step <= Duel::duration * stepRate; ++step) {
        const double time = step / stepRate;
        for (const auto& [fighter, velocity] :
             {std::pair(&player, playersMind.decide(player, enemy, time, dice)),
              std::pair(&enemy, enemysMind.decide(enemy, player, time, 1 / stepRate))}) {
            fighter->move(leadsOffPlan(fighter->groundPose().position, velocity, level, plan) ? Vec3(0) : velocity,
                          fighters, level, 1 / stepRate);
            fighter->record(time);
        }
        // A lock that a wall has broken is taken again as soon as it can be.
        const bool isInSight = !level.sweep(framePointAt(player.actor(), time), framePointAt(enemy.actor(), time), 0);
        if (!std::exchange(wasInSight, isInSight) && isInSight) {
            duel->events.push_back({time, EventKind::LockOn, enemy.actor().id});
        }
    }
    for (FightActor& actor : duel->actors) {
        std::ranges::for_each(actor.path, [](PathPoint& point) { point.interpolation = Interpolation::Smooth; });
    }
    return duel;
}

Staging withDuel(Staging staging, const Duel& duel) {
    Fight fight = *staging.fight;
    fight.duration = Duel::duration;
    fight.actors = duel.actors;
    fight.events = duel.events;
    fight.pairedActions.clear();
    fight.frameOfReference.clear();
    staging.fight = std::make_shared<Fight>(std::move(fight));
    return staging;
}

} // namespace twoshot
