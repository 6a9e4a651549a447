#include "io/project/family_edits.h"

#include "core/settings/access.h"

#include <QCoreApplication>

namespace twoshot {
namespace {

struct Refusals {
    Q_DECLARE_TR_FUNCTIONS(FamilyEdits)
};

/// Makes in `companion` the change from `before` to `after`. False if that is a change to a list that it does not
/// share, since its rows would be lost.
bool follow(Asset& companion, const Asset& before, const Asset& after) {
    std::vector<std::string> pointers = inheritablePointersOf(after);
    pointers.emplace_back(basedOnPointer);
    for (const std::string& pointer : pointers) {
        const auto valueIn = [&](const Asset& asset) { return valueAt(settingsOf(asset), pointer).value_or(Json()); };
        const Json was = valueIn(before);
        Json wanted = valueIn(after);
        const Json present = valueIn(companion);
        if (was == wanted || present == wanted) {
            continue;
        }
        if (Json::Array* parts = wanted.array(); parts && present != was) {
            if (parts->empty() || !parts->front().number()) {
                return false;
            }
            // Only the components that were changed.
            for (std::size_t i = 0; i < parts->size(); ++i) {
                (*parts)[i] = (*parts)[i] == (*was.array())[i] ? (*present.array())[i] : (*parts)[i];
            }
        }
        writeValueAt(settingsOf(companion), pointer, wanted);
    }
    return true;
}

/// `original` is what `edited` was made from.
void put(Library& library, const QString& path, Asset edited, const Asset& original) {
    const Library settled = library;
    library[path] = std::make_shared<Asset>(edited);
    const QString parent = parentOf(library, path);
    const Asset values = parent.isEmpty() ? Asset() : referringFrom(path, *library.at(parent), parent);
    restate(edited, original, parent.isEmpty() ? nullptr : &values);
    library[path] = std::make_shared<Asset>(std::move(edited));
    library = withInheritance(std::move(library), settled);
}

QString refusalFor(const Library& library, const QString& path, const Issue& error) {
    return Refusals::tr("In %1, %2").arg(displayName(path, *library.at(path)), translated(error.message));
}

/// Only a fault that the edit brings about counts, so that an old one can be mended.
QString newFaultIn(const Library& edited, const Library& before) {
    for (const auto& [path, asset] : edited) {
        const QString parent = parentOf(edited, path);
        if (parent.isEmpty() || (asset == before.at(path) && edited.at(parent) == before.at(parent))) {
            continue;
        }
        if (const std::optional<Issue> error = inheritanceErrorOf(edited, path);
            error && !inheritanceErrorOf(before, path)) {
            return refusalFor(edited, path, *error);
        }
    }
    return {};
}

} // namespace

LibraryEdit withEdit(const Library& library, const QString& path, Asset edited, const QStringList& companions) {
    const Asset& original = *library.at(path);
    Library result = library;
    if (!lineageOf(original)) {
        result[path] = std::make_shared<Asset>(std::move(edited));
        return {std::move(result)};
    }
    // Parents go first, so that a child that inherits the new value does not state it too.
    for (const auto& [one, depth] :
         companions.isEmpty() ? std::vector{std::pair(path, 0)} : familyOrderOf(library, kindOf(original))) {
        if (one == path) {
            put(result, path, edited, original);
        } else if (companions.contains(one)) {
            const std::shared_ptr<const Asset> present = result.at(one);
            Asset companion = *present;
            if (!follow(companion, referringFrom(one, original, path), referringFrom(one, edited, path))) {
                return {
                    library,
                    Refusals::tr("%1 has other rows in that list; edit it by itself").arg(displayName(one, *present))};
            }
            if (const Issues issues = checkAsset(companion); firstError(issues)) {
                return {library, refusalFor(library, one, *firstError(issues))};
            }
            put(result, one, std::move(companion), *present);
        }
    }
    QString refusal = newFaultIn(result, library);
    return {std::move(result), std::move(refusal)};
}

Asset withValuesOf(Asset asset, const QString& path, const Asset& source, const QString& sourcePath,
                   std::span<const std::string> pointers) {
    const Asset values = referringFrom(path, source, sourcePath);
    for (const std::string& pointer : pointers) {
        writeValueAt(settingsOf(asset), pointer, valueAt(settingsOf(values), pointer).value_or(Json()));
    }
    return asset;
}

Asset reverted(const Library& library, const QString& path, std::span<const std::string> pointers) {
    const QString parent = parentOf(library, path);
    Asset child = withValuesOf(*library.at(path), path, *library.at(parent), parent, pointers);
    for (const std::string& pointer : pointers) {
        lineageOf(child)->own.erase(pointer);
    }
    return child;
}

} // namespace twoshot
