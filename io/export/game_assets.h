#pragma once

#include "io/project/library.h"

namespace twoshot {

/// The names that a game already has, each with the path of the asset that it means, or empty where that is not known.
using KnownNames = std::map<std::string, QString>;

/// A project's assets as a game has them: with no folders, each under a file name of its own.
class GameAssets {
public:
    /// It refers to the library. A known name stays with its asset. Other files that share a name each get their
    /// folder's in front, so that none takes another's place.
    explicit GameAssets(const Library& library, const KnownNames& known = {});

    const std::string& nameOf(const QString& path) const { return m_names.at(path); }
    /// Empty if no asset has that name.
    QString pathOf(const std::string& name) const;
    /// Known names that could refer to any of several assets, with those assets. None of them gets the name.
    const std::map<std::string, QStringList>& ambiguousNames() const { return m_ambiguousNames; }

    /// With each reference turned into a name. A child has its inherited values, and needs no parent. A shot has no
    /// sounds, nor keys that were trimmed away.
    std::shared_ptr<const Asset> asset(const QString& path) const;

private:
    /// From the last `parts` parts of the path.
    QString nameFrom(const QString& path, int parts, const QString& number = {}) const;
    void give(const QString& path, const QString& name);
    /// For a name whose asset is not known, or has moved.
    void deduce(const std::string& name, int parts);
    void nameRest();

    const Library& m_library;
    std::map<QString, std::string> m_names;
    /// Case-folded, since some file systems do not tell cases apart.
    std::set<QString> m_taken;
    std::map<std::string, QStringList> m_ambiguousNames;
};

} // namespace twoshot
