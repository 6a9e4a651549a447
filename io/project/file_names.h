#pragma once

#include <QMultiHash>
#include <QString>

#include <map>

namespace twoshot {

/// A file's stem that every system allows, and that can lead to no other folder.
QString safeStem(QString stem);

/// A path as it was typed or pasted. Explorer copies one in quotes.
QString typedPath(const QString& text);

// Windows and macOS find a file by its name in any letter case, and Linux does not. So that a project is the same on
// all three, Twoshot knows each file by the name that the disk has for it.

/// Lists each folder at most once, so it is for one piece of work, and not for keeping.
class Spellings {
public:
    /// `path` leads from `folder`, unless it is absolute. A name that fits no file, or several, stays as it is.
    QString onDisk(const QString& folder, const QString& path);

private:
    QString nameIn(const QString& folder, const QString& name);

    /// The names in each folder, by their folded form.
    std::map<QString, QMultiHash<QString, QString>> m_listings;
};

/// The absolute path of a file. If this system finds it, that is as the disk spells it.
QString spelledPathOf(const QString& file);
/// The same with links followed, so that one file has one. It is empty for a file that is not there.
QString realPathOf(const QString& file);

} // namespace twoshot
