#pragma once

#include "io/project/library.h"

namespace twoshot {

/// Gives each asset an identity that survives renames, on disk and in every step of the undo history.
class AssetIds {
public:
    /// Follows a change to `library`. An asset that has moved keeps its id, and any other new path gets a new one.
    void follow(const Library& library, const Moves& moves = {});
    /// Takes the ids that `other` has for any of these paths.
    void adopt(const AssetIds& other, const Library& library);

    /// For each asset that `other` has at another path.
    Moves movesTo(const AssetIds& other) const;

private:
    /// An id is an address, which stays unique for as long as anything holds it.
    std::map<QString, std::shared_ptr<const char>> m_ids;
};

/// A change that takes one asset away and adds one has moved it.
Moves movesBetween(const Library& before, const Library& after);

/// The assets among `paths` that have gone, each with a new one that differs from it only in name.
Moves renamesBetween(const Library& before, const Library& after, const QStringList& paths);

} // namespace twoshot
