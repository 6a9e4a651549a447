#include "io/export/game_assets.h"

#include "core/settings/access.h"

#include <QRegularExpression>

namespace twoshot {
namespace {

/// One that every system allows, and that can lead to no other folder.
QString safeStem(QString stem) {
    constexpr qsizetype longest = 60;
    static const QRegularExpression forbidden(R"(^[. -]+|[<>:"/\\|?*\p{Cc}])");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    stem = stem.replace(forbidden, "_").left(longest);
    stem.chop(!stem.isEmpty() && stem.back().isHighSurrogate() ? 1 : 0);
    return stem.isEmpty() || stem.contains(device) ? '_' + stem : stem;
}

} // namespace

GameAssets::GameAssets(const Library& library) : m_library(library) {
    const auto nameFrom = [&](const QString& path, int parts, const QString& number = {}) {
        const QString suffix = QString::fromUtf8(namesOf(kindOf(*library.at(path))).fileSuffix);
        const QString stem = kindOfPath(path) ? path.chopped(suffix.size()) : path;
        return safeStem(stem.section('/', -parts).replace('/', '-')) + number + suffix;
    };
    std::map<QString, int> bearers;
    std::vector<QString> paths;
    for (const auto& [path, asset] : library) {
        ++bearers[nameFrom(path, 1).toCaseFolded()];
        paths.push_back(path);
    }
    std::ranges::stable_sort(paths, {}, [&](const QString& path) {
        return std::pair(bearers[nameFrom(path, 1).toCaseFolded()] > 1, path.count('/'));
    });

    std::set<QString> taken;
    for (const QString& path : paths) {
        const int parts = bearers[nameFrom(path, 1).toCaseFolded()] > 1 ? 2 : 1;
        QString name = nameFrom(path, parts);
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number) {
            name = nameFrom(path, parts, '-' + QString::number(number));
        }
        m_names[path] = name.toStdString();
    }
}

QString GameAssets::pathOf(const std::string& name) const {
    const auto found = std::ranges::find(m_names, name, &decltype(m_names)::value_type::second);
    return found == m_names.end() ? QString() : found->first;
}

std::shared_ptr<const Asset> GameAssets::asset(const QString& path) const {
    const auto renamed = std::make_shared<Asset>(*m_library.at(path));
    for (const Link& link : linksOf(path, *renamed)) {
        writeValueAt(settingsOf(*renamed), link.pointer,
                     m_names.contains(link.target) ? nameOf(link.target) : gameNameOf(link.target.toStdString()));
    }
    return renamed;
}

std::set<QString> withAllTheyName(const Library& library, std::set<QString> paths) {
    std::vector<QString> unread(paths.begin(), paths.end());
    while (!unread.empty()) {
        const auto asset = library.find(unread.back());
        unread.pop_back();
        for (const Link& link : asset == library.end() ? std::vector<Link>() : linksOf(asset->first, *asset->second)) {
            if (paths.insert(link.target).second) {
                unread.push_back(link.target);
            }
        }
    }
    return paths;
}

} // namespace twoshot
