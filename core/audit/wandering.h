#pragma once

#include "core/audit/level_plan.h"

namespace twoshot {

// Seeded duels that wander a level.

/// The player and one enemy, and the locks that the player asks for.
struct Duel {
    static constexpr double duration = 12;

    std::vector<FightActor> actors;
    std::vector<FightEvent> events;
};

/// The staging's player against its first other actor, from a place of the plan that the seed and the number decide.
/// Empty if the two find no room.
std::optional<Duel> wanderingDuel(const Staging& staging, const StageLevel& level, const LevelPlan& plan,
                                  std::uint32_t seed, std::size_t number);

/// The duel in the staging's level, with its cameras and volumes.
Staging withDuel(Staging staging, const Duel& duel);

} // namespace twoshot
