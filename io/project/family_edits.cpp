#include "io/project/family_edits.h"

#include "core/settings/access.h"
#include "io/project/staging.h"

#include <QCoreApplication>

namespace twoshot {
namespace {

struct Refusals {
    Q_DECLARE_TR_FUNCTIONS(FamilyEdits)
};

bool isVector(const Asset& asset, std::string_view pointer) {
    const std::optional<Located> place = locate(*settingsOf(asset), pointer);
    return place && std::holds_alternative<VectorField>(place->field);
}

/// Copies those of the `assigned` values that are one of the `pointers`, or a component of one. A row of a list is not.
void assign(Asset& companion, const Asset& after, std::span<const std::string> assigned,
            std::span<const std::string> pointers) {
    for (const std::string& pointer : assigned) {
        const std::string whole = pointer.substr(0, pointer.rfind('/'));
        if (std::ranges::count(pointers, isVector(after, whole) ? whole : pointer) > 0) {
            writeValueAt(settingsOf(companion), pointer, valueAt(settingsOf(after), pointer).value_or(Json()));
        }
    }
}

/// Makes in `companion` the change from `before` to `after`. False if that is a change to a list that it does not
/// share, since its rows would be lost.
bool follow(Asset& companion, const Asset& before, const Asset& after, std::span<const std::string> assigned) {
    std::vector<std::string> pointers = inheritablePointersOf(after);
    pointers.emplace_back(basedOnPointer);
    assign(companion, after, assigned, pointers);
    for (const std::string& pointer : pointers) {
        const auto valueIn = [&](const Asset& asset) { return valueAt(settingsOf(asset), pointer).value_or(Json()); };
        const Json was = valueIn(before);
        Json wanted = valueIn(after);
        const Json present = valueIn(companion);
        if (was == wanted || present == wanted) {
            continue;
        }
        if (Json::Array* parts = wanted.array(); parts && present != was) {
            if (!isVector(after, pointer)) {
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

LibraryEdit withEdit(const Library& library, const QString& path, Edit edit, const QStringList& companions) {
    const Asset& original = *library.at(path);
    Library result = library;
    if (!lineageOf(original)) {
        result[path] = std::make_shared<Asset>(std::move(edit.asset));
        const std::optional<Issue> ring = ringErrorOfShot(library, path) ? std::nullopt : ringErrorOfShot(result, path);
        return {std::move(result), ring ? translated(ring->message) : QString()};
    }
    // Parents go first, so that a child that inherits the new value does not state it too.
    for (const auto& [one, depth] :
         companions.isEmpty() ? std::vector{std::pair(path, 0)} : familyOrderOf(library, kindOf(original))) {
        if (one == path) {
            put(result, path, edit.asset, original);
        } else if (companions.contains(one)) {
            const std::shared_ptr<const Asset> present = result.at(one);
            Asset companion = reverted(result, one, edit.reverted).asset;
            if (edit.reverted.empty() && !follow(companion, referringFrom(one, original, path),
                                                 referringFrom(one, edit.asset, path), edit.assigned)) {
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

Edit withValuesOf(Asset asset, const QString& path, const Asset& source, const QString& sourcePath,
                  std::span<const std::string> pointers) {
    const Asset values = referringFrom(path, source, sourcePath);
    for (const std::string& pointer : pointers) {
        writeValueAt(settingsOf(asset), pointer, valueAt(settingsOf(values), pointer).value_or(Json()));
    }
    return {.asset = std::move(asset), .assigned = {pointers.begin(), pointers.end()}};
}

Edit reverted(const Library& library, const QString& path, std::span<const std::string> pointers) {
    Edit edit{.asset = *library.at(path), .reverted = {pointers.begin(), pointers.end()}};
    if (const QString parent = parentOf(library, path); !parent.isEmpty()) {
        edit.asset = withValuesOf(edit.asset, path, *library.at(parent), parent, pointers).asset;
        for (const std::string& pointer : pointers) {
            lineageOf(edit.asset)->own.erase(pointer);
        }
    }
    return edit;
}

} // namespace twoshot
