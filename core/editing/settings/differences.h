#pragma once

#include "core/assets/asset.h"

namespace twoshot {

struct Difference {
    std::string pointer;
    const Setting* setting;
    /// Null where an asset has no such row, or it has no effect there.
    Json first;
    Json second;
};

/// The settings that differ between two assets of one kind, in file order. Names, descriptions and parents are left
/// out.
std::vector<Difference> differencesBetween(const Asset& first, const Asset& second);

} // namespace twoshot
