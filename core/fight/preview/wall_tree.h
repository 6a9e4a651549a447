#pragma once

#include "core/fight/replay/box_level.h"

#include <memory>

namespace twoshot {

/// Returns the same hits as `level`, to the last bit, at a cost that hardly grows with the number of walls.
std::shared_ptr<const Obstacles> solidOf(BoxLevel level);

} // namespace twoshot
