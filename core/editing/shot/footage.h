#pragma once

#include "core/editing/shot/shot_edit.h"

// Lays a shot's blocks out afresh. A block's footage is all the motion that it has: its keys, those that trims have put
// out of play, and beyond them the camera carrying on as it was going. Every edit of blocks is a choice of which part
// of whose footage comes when.

namespace twoshot {

struct Placing {
    /// One block may be placed twice, which splits it.
    std::size_t block;
    double length;
    /// How much later in its footage it starts than it did.
    double slip = 0;
};

/// Every block as it is. A shot with none has one.
std::vector<Placing> placingsOf(const Shot& shot);

/// The blocks follow one another from 0, each with a key at either end. Their own value keys go with them; markers,
/// effects and sounds stay where they are.
Shot laidOut(const Shot& shot, std::span<const Placing> placings, const SceneAt& sceneAt);

/// Turns the jump after each Hold key into a cut between blocks, or only the one that lands on key `only`. A camera
/// that was held for just a frame before its jump goes on moving up to the cut.
Shot withJumpsAsCuts(const Shot& shot, std::optional<std::size_t> only = {});

/// A name that none of the blocks has.
std::string freeBlockName(std::span<const ShotBlock> blocks, const std::string& wanted = {});

} // namespace twoshot
