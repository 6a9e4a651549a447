#pragma once

#include "core/base/curve.h"
#include "core/settings/field.h"

// Tracks that key one number, apart from the camera's keys.

namespace twoshot {

/// The first three take the place of that number in the camera's keys.
enum class Keyed : std::uint8_t { Lens, Focus, Roll, Letterbox, Fade };

/// A track's rows may be in any order.
template <Keyed What>
struct ValueKey {
    double time = 0;
    double value = std::array{90, 300, 0, 1, 1}[static_cast<std::size_t>(What)];
    Interpolation interpolation = Interpolation::Smooth;
    std::string marker = {};
    /// It counts only while the block of this name shows. With none, it always counts.
    std::string block = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ValueKey&) const = default;
};

template <Keyed What>
using ValueKeys = std::vector<ValueKey<What>>;

template <Keyed What>
const Table& tableOf(TableTag<ValueKey<What>>);

} // namespace twoshot
