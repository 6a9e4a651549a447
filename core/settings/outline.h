#pragma once

#include "core/settings/setting.h"

namespace twoshot {

enum class FieldKind : std::uint8_t { Flag, Number, Override, Words, Vector, Choice, Group, List };

/// A setting as it stands in its asset kind, with no asset at hand.
struct OutlineEntry {
    /// Its pointer, with `*` for the row of each list on the way: /actors/*/path/*/time.
    std::string pattern;
    const Setting* setting;
    const Feature* feature;
    FieldKind kind;
    Json defaultValue;
    /// The group that it is in, if that has a label.
    const Setting* group = nullptr;
    /// The setting's own, or More when its group's is.
    Placement placement = Placement::Main;
};

/// Every setting under `table` that users see, in file order. Groups only hold settings and are not listed.
std::vector<OutlineEntry> outlineOf(const Table& table);

} // namespace twoshot
