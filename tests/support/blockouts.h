#pragma once

#include "core/assets/fight.h"
#include "tests/support/geometry.h"

#include <array>

// Seeded levels of the kinds that games are played in, and duels that wander through them.
namespace twoshot::test {

enum class Blockout : std::uint8_t { Yard, Colonnade, Grove, Rooms, Corridors };

inline constexpr std::array blockouts{Blockout::Yard, Blockout::Colonnade, Blockout::Grove, Blockout::Rooms,
                                      Blockout::Corridors};

const char* nameOf(Blockout kind);
std::vector<Wall> wallsOf(Blockout kind, Dice& dice);

/// Two fighters who circle, press, back off and roll, and slide along whatever they meet. Their paths have 30 points
/// a second. The player locks on at the start, and again whenever the enemy comes back into sight.
Fight wanderingDuel(std::vector<Wall> walls, double duration, Dice& dice);

} // namespace twoshot::test
