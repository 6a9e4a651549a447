#include "io/export/game_assets.h"

#include "core/assets/inheritance.h"
#include "core/settings/access.h"
#include "io/project/file_names.h"

namespace twoshot {

GameAssets::GameAssets(const Library& library, const KnownNames& known) : m_library(library) {
    for (const auto& [name, path] : known) {
        if (library.contains(path) && !m_names.contains(path)) {
            give(path, QString::fromStdString(name));
        }
    }
    // Names with a folder prefix are more specific, so they are matched first.
    for (const int parts : {2, 1}) {
        for (const auto& [name, path] : known) {
            if (!m_taken.contains(QString::fromStdString(name).toCaseFolded())) {
                deduce(name, parts);
            }
        }
    }
    nameRest();
}

QString GameAssets::nameFrom(const QString& path, int parts, const QString& number) const {
    const QString suffix = QString::fromUtf8(namesOf(kindOf(*m_library.at(path))).fileSuffix);
    const QString stem = kindOfPath(path) ? path.chopped(suffix.size()) : path;
    return safeStem(stem.section('/', -parts).replace('/', '-')) + number + suffix;
}

void GameAssets::give(const QString& path, const QString& name) {
    m_names[path] = name.toStdString();
    m_taken.insert(name.toCaseFolded());
}

void GameAssets::deduce(const std::string& name, int parts) {
    const QString wanted = QString::fromStdString(name);
    QStringList bearers;
    for (const auto& [path, asset] : m_library) {
        if (!m_names.contains(path) && path.count('/') >= parts - 1 &&
            nameFrom(path, parts).compare(wanted, Qt::CaseInsensitive) == 0) {
            bearers.append(path);
        }
    }
    if (bearers.size() == 1) {
        give(bearers.front(), wanted);
    } else if (!bearers.isEmpty()) {
        m_ambiguousNames[name] = bearers;
        m_taken.insert(wanted.toCaseFolded());
    }
}

void GameAssets::nameRest() {
    std::map<QString, int> bearers;
    std::vector<QString> paths;
    for (const auto& [path, asset] : m_library) {
        ++bearers[nameFrom(path, 1).toCaseFolded()];
        paths.insert(paths.end(), m_names.contains(path) ? 0 : 1, path);
    }
    const auto isShared = [&](const QString& path) { return bearers[nameFrom(path, 1).toCaseFolded()] > 1; };
    std::ranges::stable_sort(paths, {},
                             [&](const QString& path) { return std::pair(isShared(path), path.count('/')); });
    for (const QString& path : paths) {
        const int parts = isShared(path) ? 2 : 1;
        QString name = nameFrom(path, parts);
        for (int number = 2; m_taken.contains(name.toCaseFolded()); ++number) {
            name = nameFrom(path, parts, '-' + QString::number(number));
        }
        give(path, name);
    }
}

QString GameAssets::pathOf(const std::string& name) const {
    const auto found = std::ranges::find(m_names, name, &decltype(m_names)::value_type::second);
    return found == m_names.end() ? QString() : found->first;
}

std::shared_ptr<const Asset> GameAssets::asset(const QString& path) const {
    const auto renamed = std::make_shared<Asset>(flattened(*m_library.at(path)));
    for (const Link& link : linksOf(path, *renamed)) {
        writeValueAt(settingsOf(*renamed), link.pointer,
                     m_names.contains(link.target) ? nameOf(link.target) : gameNameOf(link.target.toStdString()));
    }
    if (Shot* shot = std::get_if<Shot>(renamed.get())) {
        shot->sounds.clear();
        for (ShotBlock& block : shot->blocks) {
            block.keysBefore = block.keysAfter = {};
        }
    }
    return renamed;
}

} // namespace twoshot
