#pragma once

#include "io/project/library.h"

#include <set>

namespace twoshot {

/// A project's assets as a game has them: with no folders, each under a file name of its own.
class GameAssets {
public:
    /// It refers to the library. Files that share a name each get their folder's in front, so none takes another's
    /// place.
    explicit GameAssets(const Library& library);

    const std::string& nameOf(const QString& path) const { return m_names.at(path); }
    /// Empty if no asset has that name.
    QString pathOf(const std::string& name) const;

    /// With each reference turned into a name.
    std::shared_ptr<const Asset> asset(const QString& path) const;

private:
    const Library& m_library;
    std::map<QString, std::string> m_names;
};

/// The same paths, and all that their assets name, however indirectly. Not every one need be in the library.
std::set<QString> withAllTheyName(const Library& library, std::set<QString> paths);

} // namespace twoshot
