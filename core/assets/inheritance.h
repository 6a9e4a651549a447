#pragma once

#include "core/assets/asset.h"

namespace twoshot {

// Presets and rigs that are based on others. A value is inherited whole, even if it is a spot or a list.

/// Null for a kind that cannot have a parent.
const Lineage* lineageOf(const Asset& asset);
Lineage* lineageOf(Asset& asset);
bool isChild(const Asset& asset);

/// The pointers of the values that a child may inherit, in file order.
std::vector<std::string> inheritablePointersOf(const Asset& asset);
/// The one of those that a pointer or a pattern lies within. Empty if there is none.
std::string_view inheritableAround(const Asset& asset, std::string_view pointer);

struct Inherited {
    /// It is always valid: own values that do not go with the parent's are not applied, though they are kept.
    Asset asset;
    /// Why, if there are any such.
    std::optional<Issue> conflict = {};
};

/// A child with its own values over its parent's. With no parent at hand, they go over the defaults.
Inherited inheriting(const Asset& child, const Asset* parent);

/// Makes `edited` state each value in which it differs from `original`, unless that is now the parent's value. One that
/// has just been given its first parent keeps only what it had changed from the defaults.
void restate(Asset& edited, const Asset& original, const Asset* parent);

/// The same values, with no parent.
Asset flattened(Asset asset);

/// Whether the two would be saved as the same file, whatever they inherit.
bool stateTheSame(const Asset& first, const Asset& second);

constexpr int maxGenerations = 32;

/// How many ancestors an asset has, where `parentOf` returns an optional key. Empty for a ring, or too long a line.
template <class Key, class ParentOf>
std::optional<int> generationOf(Key key, ParentOf parentOf) {
    for (int generation = 0; generation <= maxGenerations; ++generation) {
        std::optional<Key> parent = parentOf(key);
        if (!parent) {
            return generation;
        }
        key = std::move(*parent);
    }
    return std::nullopt;
}

/// For a child that has no generation.
Issue ringErrorOf(const Asset& child);

} // namespace twoshot
