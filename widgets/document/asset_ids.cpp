#include "widgets/document/asset_ids.h"

#include "core/assets/inheritance.h"

#include <QFileInfo>

namespace twoshot {
namespace {

QStringList pathsOnlyIn(const Library& library, const Library& other) {
    QStringList paths;
    for (const auto& [path, asset] : library) {
        paths += other.contains(path) ? QStringList() : QStringList{path};
    }
    return paths;
}

} // namespace

void AssetIds::follow(const Library& library, const Moves& moves) {
    for (const auto& [from, to] : moves) {
        m_ids[to] = m_ids[from];
    }
    std::erase_if(m_ids, [&](const auto& entry) { return !library.contains(entry.first); });
    for (const auto& [path, asset] : library) {
        if (!m_ids[path]) {
            m_ids[path] = std::make_shared<char>();
        }
    }
}

void AssetIds::adopt(const AssetIds& other, const Library& library) {
    for (const auto& [path, id] : other.m_ids) {
        if (library.contains(path)) {
            m_ids[path] = id;
        }
    }
}

Moves AssetIds::movesTo(const AssetIds& other) const {
    Moves moves;
    for (const auto& [path, id] : m_ids) {
        if (const auto same = other.m_ids.find(path); same != other.m_ids.end() && same->second == id) {
            continue;
        }
        if (const auto moved = std::ranges::find(other.m_ids, id, &decltype(m_ids)::value_type::second);
            moved != other.m_ids.end()) {
            moves[path] = moved->first;
        }
    }
    return moves;
}

Moves movesBetween(const Library& before, const Library& after) {
    const QStringList gone = pathsOnlyIn(before, after);
    const QStringList added = pathsOnlyIn(after, before);
    const bool isMove =
        gone.size() == 1 && added.size() == 1 && kindOf(*before.at(gone.front())) == kindOf(*after.at(added.front()));
    return isMove ? Moves{{gone.front(), added.front()}} : Moves{};
}

Moves renamesBetween(const Library& before, const Library& after, const QStringList& paths) {
    Moves renames;
    QStringList added = pathsOnlyIn(after, before);
    for (const QString& gone : pathsOnlyIn(before, after)) {
        const auto twin = std::ranges::find_if(added, [&](const QString& path) {
            return QFileInfo(path).path() == QFileInfo(gone).path() &&
                   stateTheSame(*withName(*before.at(gone), nameOf(*after.at(path))), *after.at(path));
        });
        if (paths.contains(gone) && twin != added.end()) {
            renames[gone] = added.takeAt(twin - added.begin());
        }
    }
    return renames;
}

} // namespace twoshot
