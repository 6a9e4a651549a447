#pragma once

#include <cstdint>

namespace twoshot {

/// Wanders smoothly within -1 to 1, and changes direction about once for each unit of `phase`.
/// The same seed always gives the same path.
double noise(double phase, std::uint32_t seed);

} // namespace twoshot
