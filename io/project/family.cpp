#include "io/project/family.h"

#include "core/settings/access.h"

#include <QFileInfo>

namespace twoshot {
namespace {

std::optional<int> generationIn(const Library& library, const QString& path) {
    return generationOf(path, [&](const QString& child) {
        const QString parent = parentOf(library, child);
        return parent.isEmpty() ? std::nullopt : std::optional(parent);
    });
}

Inherited inheritedAt(const Library& library, const QString& path, const QString& parent) {
    if (parent.isEmpty()) {
        return inheriting(*library.at(path), nullptr);
    }
    const Asset values = referringFrom(path, *library.at(parent), parent);
    return inheriting(*library.at(path), &values);
}

/// Empty in a ring too.
QString usableParentOf(const Library& library, const QString& path) {
    return generationIn(library, path) ? parentOf(library, path) : QString();
}

} // namespace

QString parentOf(const Library& library, const QString& path) {
    const std::shared_ptr<const Asset> child = entryAt(library, path);
    const QString parent = child && isChild(*child) ? resolveReference(path, lineageOf(*child)->parent) : QString();
    return library.contains(parent) && kindOf(*library.at(parent)) == kindOf(*child) ? parent : QString();
}

QString originOf(const Library& library, QString path, std::string_view pointer) {
    const std::string_view whole = inheritableAround(*library.at(path), pointer);
    for (int left = whole.empty() ? 0 : generationIn(library, path).value_or(0);
         left > 0 && !lineageOf(*library.at(path))->own.contains(whole); --left) {
        path = parentOf(library, path);
    }
    return path;
}

std::vector<std::pair<QString, int>> familyOrderOf(const Library& library, AssetKind kind) {
    std::map<QString, std::multimap<QString, QString>> children;
    for (const QString& path : pathsOf(library, kind)) {
        children[usableParentOf(library, path)].emplace(displayName(path, *library.at(path)).toCaseFolded(), path);
    }
    std::vector<std::pair<QString, int>> order;
    const std::function<void(const QString&, int)> addChildren = [&](const QString& parent, int depth) {
        for (const auto& [name, path] : children[parent]) {
            order.emplace_back(path, depth);
            addChildren(path, depth + 1);
        }
    };
    addChildren({}, 0);
    return order;
}

Asset referringFrom(const QString& viewer, Asset asset, const QString& path) {
    if (QFileInfo(viewer).path() != QFileInfo(path).path()) {
        forEachSetting(settingsOf(asset), [&](const std::string& /*pointer*/, const Located& place) {
            if (std::string* reference =
                    kindOf(place.setting->refersTo) ? std::get<std::string*>(place.field) : nullptr;
                reference && !reference->empty()) {
                *reference = referenceTo(viewer, resolveReference(path, *reference));
            }
        });
    }
    return asset;
}

Library withInheritance(Library library, const Library& settled) {
    std::multimap<std::optional<int>, QString> children;
    for (const auto& [path, asset] : library) {
        if (isChild(*asset)) {
            children.emplace(generationIn(library, path), path);
        }
    }
    for (const auto& [generation, path] : children) {
        const QString parent = generation ? parentOf(library, path) : QString();
        const auto isAsSettled = [&](const QString& one) { return entryAt(settled, one) == library.at(one); };
        if (!parent.isEmpty() && isAsSettled(path) && isAsSettled(parent) && generationIn(settled, path)) {
            continue;
        }
        if (Asset child = inheritedAt(library, path, parent).asset; child != *library.at(path)) {
            library[path] = std::make_shared<Asset>(std::move(child));
        }
    }
    return library;
}

std::optional<Issue> inheritanceErrorOf(const Library& library, const QString& path) {
    const QString parent = parentOf(library, path);
    if (parent.isEmpty()) {
        return std::nullopt;
    }
    return generationIn(library, path) ? inheritedAt(library, path, parent).conflict : ringErrorOf(*library.at(path));
}

Asset childOf(const Library& library, const QString& parent) {
    Asset child = defaultAsset(kindOf(*library.at(parent)));
    lineageOf(child)->parent = referenceTo(parent, parent);
    return inheriting(child, library.at(parent).get()).asset;
}

Library withoutAsset(const Library& library, const QString& path) {
    const QString grandparent = usableParentOf(library, path);
    Library rest = library;
    rest.erase(path);
    for (auto& [childPath, asset] : rest) {
        if (parentOf(library, childPath) != path) {
            continue;
        }
        Asset child = flattened(*asset);
        if (!grandparent.isEmpty()) {
            const Asset values = referringFrom(childPath, *library.at(grandparent), grandparent);
            *lineageOf(child) = {referenceTo(childPath, grandparent), lineageOf(*asset)->own};
            restate(child, inheriting(child, &values).asset, &values);
        }
        asset = std::make_shared<Asset>(std::move(child));
    }
    return rest;
}

} // namespace twoshot
