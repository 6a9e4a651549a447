#include "io/project/library.h"

#include "core/assets/inheritance.h"

#include <QDir>
#include <QFileInfo>

namespace twoshot {
namespace {

QString suffixOf(AssetKind kind) {
    return QString::fromUtf8(namesOf(kind).fileSuffix);
}

} // namespace

std::vector<QString> pathsOf(const Library& library, AssetKind kind) {
    std::vector<QString> paths;
    for (const auto& [path, asset] : library) {
        if (kindOf(*asset) == kind) {
            paths.push_back(path);
        }
    }
    return paths;
}

std::optional<AssetKind> kindOfPath(const QString& path) {
    const auto found = std::ranges::find_if(
        assetKinds, [&](AssetKind kind) { return path.endsWith(suffixOf(kind), Qt::CaseInsensitive); });
    return found == assetKinds.end() ? std::nullopt : std::optional(*found);
}

QString displayName(const QString& path, const Asset& asset) {
    if (!nameOf(asset).empty()) {
        return QString::fromStdString(nameOf(asset));
    }
    const QString fileName = QFileInfo(path).fileName();
    return kindOfPath(path) ? fileName.chopped(suffixOf(kindOf(asset)).size()) : fileName;
}

QString freeName(const Library& library, const QString& pattern) {
    for (int number = 1;; ++number) {
        if (std::ranges::none_of(library, [&](const auto& entry) {
                return displayName(entry.first, *entry.second) == pattern.arg(number);
            })) {
            return pattern.arg(number);
        }
    }
}

QString resolveReference(const QString& from, const std::string& reference) {
    return QDir::cleanPath(QFileInfo(from).dir().filePath(QString::fromStdString(reference)));
}

std::string referenceTo(const QString& from, const QString& to) {
    return QFileInfo(from).absoluteDir().relativeFilePath(QFileInfo(to).absoluteFilePath()).toStdString();
}

std::vector<Link> linksOf(const QString& path, const Asset& asset) {
    std::vector<Link> links;
    for (const AssetReference& reference : referencesOf(asset)) {
        links.push_back({reference.pointer, reference.kind, resolveReference(path, reference.path)});
    }
    return links;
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

std::shared_ptr<const Asset> entryAt(const Library& library, const QString& path) {
    const auto found = library.find(path);
    return found == library.end() ? nullptr : found->second;
}

void setEntry(Library& library, const QString& path, std::shared_ptr<const Asset> asset) {
    if (asset) {
        library[path] = std::move(asset);
    } else {
        library.erase(path);
    }
}

QStringList differingPaths(const Library& one, const Library& other) {
    QStringList paths;
    for (const auto& [path, asset] : one) {
        if (const auto twin = entryAt(other, path); !twin || (twin != asset && !stateTheSame(*twin, *asset))) {
            paths.append(path);
        }
    }
    for (const auto& [path, asset] : other) {
        if (!one.contains(path)) {
            paths.append(path);
        }
    }
    return paths;
}

std::shared_ptr<const Asset> withLinksFollowing(const QString& path, std::shared_ptr<const Asset> asset,
                                                const Moves& moves) {
    for (const Link& link : linksOf(path, *asset)) {
        const std::string_view whole = isChild(*asset) ? inheritableAround(*asset, link.pointer) : "";
        // An inherited reference follows with the parent's.
        if (const auto move = moves.find(link.target);
            move != moves.end() && (whole.empty() || lineageOf(*asset)->own.contains(whole))) {
            Asset following = *asset;
            setValue(following, link.pointer, referenceTo(path, move->second));
            restate(following, *asset, nullptr);
            asset = std::make_shared<Asset>(std::move(following));
        }
    }
    return asset;
}

Library withAssetMoved(Library library, const QString& from, const QString& to) {
    auto moved = library.extract(from);
    moved.key() = to;
    library.insert(std::move(moved));
    for (auto& [path, asset] : library) {
        asset = withLinksFollowing(path, asset, {{from, to}});
    }
    return library;
}

std::shared_ptr<const Asset> withName(Asset asset, const std::string& name) {
    setValue(asset, "/name", name);
    return std::make_shared<Asset>(std::move(asset));
}

} // namespace twoshot
