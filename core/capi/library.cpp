#include "core/assets/asset_text.h"
#include "core/assets/inheritance.h"
#include "core/assets/shot/sequence.h"
#include "core/capi/camera.h"

using namespace twoshot;

struct TwoshotLibrary {
    /// Cameras hold a preset's rig, a rig's idle shot and a shot's fallback by address. So each entry has its own copy
    /// of those, which is overwritten in place when the original changes or the reference is redirected.
    struct Entry {
        TwoshotAsset asset;
        std::shared_ptr<Rig> startingRig = {};
        std::shared_ptr<Shot> namedShot = {};
    };

    template <class Kind>
    const Kind* find(std::string_view reference) const {
        const auto found = entries.find(gameNameOf(reference));
        return found == entries.end() ? nullptr : std::get_if<Kind>(found->second->asset.asset.get());
    }

    template <class Kind>
    const char* nameOf(const std::shared_ptr<const Kind>& asset) const {
        const auto found = std::ranges::find(
            entries, asset.get(), [](const auto& entry) { return std::get_if<Kind>(entry.second->asset.asset.get()); });
        return asset && found != entries.end() ? found->first.c_str() : nullptr;
    }

    /// It refers to the library.
    ShotSource shots() const {
        return {[this](const std::string& name) {
                    const auto found = entries.find(name);
                    return found == entries.end() ? nullptr : sharedAs<Shot>(found->second->asset);
                },
                [](const std::string& /*from*/, const std::string& reference) { return gameNameOf(reference); }};
    }

    /// Null if it names none, or one that is missing or of another kind.
    const Asset* parentOf(const Asset& child) const {
        const auto found = isChild(child) ? entries.find(gameNameOf(lineageOf(child)->parent)) : entries.end();
        const Asset* parent = found == entries.end() ? nullptr : found->second->asset.asset.get();
        return parent && kindOf(*parent) == kindOf(child) ? parent : nullptr;
    }

    std::optional<int> generationOf(const Asset& asset) const {
        return twoshot::generationOf(&asset, [this](const Asset* child) {
            return parentOf(*child) ? std::optional(parentOf(*child)) : std::nullopt;
        });
    }

    std::map<std::string, std::unique_ptr<Entry>, std::less<>> entries;
};

namespace {

std::unique_ptr<TwoshotLibrary::Entry> entryFor(Asset asset, TwoshotLibrary& library) {
    const auto rig = kindOf(asset) == AssetKind::LockOn ? std::make_shared<Rig>() : nullptr;
    const auto shot =
        kindOf(asset) == AssetKind::Rig || kindOf(asset) == AssetKind::Shot ? std::make_shared<Shot>() : nullptr;
    const auto played = kindOf(asset) == AssetKind::Shot ? std::make_shared<Shot>() : nullptr;
    return std::make_unique<TwoshotLibrary::Entry>(
        TwoshotLibrary::Entry{{std::make_shared<Asset>(std::move(asset)), rig, shot, &library, played}, rig, shot});
}

void inherit(const TwoshotLibrary& library) {
    std::multimap<std::optional<int>, Asset*> children;
    for (const auto& [name, entry] : library.entries) {
        if (Asset& asset = *entry->asset.asset; isChild(asset)) {
            children.emplace(library.generationOf(asset), &asset);
        }
    }
    for (const auto& [generation, child] : children) {
        *child = inheriting(*child, generation ? library.parentOf(*child) : nullptr).asset;
    }
}

Issues referenceErrorsOf(const TwoshotLibrary& library, const std::string& name, const Asset& asset) {
    Issues errors;
    if (std::optional<Issue> ring = ringErrorIn(name, library.shots())) {
        errors.push_back(std::move(*ring));
    }
    for (const auto& [pointer, kind, path] : referencesOf(asset)) {
        const TwoshotAsset* found = twoshot_library_find(&library, gameNameOf(path).c_str());
        if (!found || kindOf(*found->asset) != kind) {
            errors.push_back(errorAt(pointer,
                                     uiText("Runtime", "%1 is not in the library, or is the wrong kind of asset"),
                                     {excerpt(gameNameOf(path))}));
        }
    }
    if (const Asset* parent = library.parentOf(asset)) {
        if (const std::optional<Issue> error =
                library.generationOf(asset) ? inheriting(asset, parent).conflict : ringErrorOf(asset)) {
            errors.push_back(*error);
        }
    }
    return errors;
}

} // namespace

void twoshot::followEdit(TwoshotAsset& edited, const Asset& original) {
    restate(*edited.asset, original, edited.library->parentOf(*edited.asset));
    followReferences(*edited.library);
}

void twoshot::followReferences(TwoshotLibrary& library) {
    inherit(library);
    // If the original is missing, the copy keeps its last value. At first that is the default rig, or a shot with no
    // keys.
    const auto copy = []<class Kind>(const Kind* original, Kind& into) {
        if (original) {
            into = *original;
        }
    };
    for (const auto& [name, entry] : library.entries) {
        if (const auto* preset = std::get_if<LockOnPreset>(entry->asset.asset.get())) {
            copy(library.find<Rig>(preset->camera.rig.path), *entry->startingRig);
        } else if (const auto* rig = std::get_if<Rig>(entry->asset.asset.get())) {
            copy(linkedSequence(gameNameOf(rig->idle.shot), library.shots()).get(), *entry->namedShot);
        } else if (const auto* shot = std::get_if<Shot>(entry->asset.asset.get())) {
            copy(linkedSequence(gameNameOf(shot->walls.fallback), library.shots()).get(), *entry->namedShot);
            copy(linkedSequence(name, library.shots()).get(), *entry->asset.played);
        }
    }
}

TwoshotLibrary* twoshot_library_create() {
    return new TwoshotLibrary;
}

void twoshot_library_destroy(TwoshotLibrary* library) {
    delete library;
}

TwoshotStatus twoshot_library_add(TwoshotLibrary* library, const char* name, const void* bytes, size_t byte_count,
                                  char* message, size_t message_size) {
    report({}, name, message, message_size);
    if (!library || !name || gameNameOf(name).empty() || (!bytes && byte_count > 0)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    ParsedAsset parsed = parseAsset({static_cast<const char*>(bytes), byte_count});
    report(parsed.issues, name, message, message_size);
    if (!parsed.asset) {
        return TWOSHOT_BAD_ASSET;
    }
    std::unique_ptr<TwoshotLibrary::Entry>& entry = library->entries[gameNameOf(name)];
    if (!entry) {
        entry = entryFor(std::move(*parsed.asset), *library);
    } else if (kindOf(*entry->asset.asset) == kindOf(*parsed.asset)) {
        *entry->asset.asset = std::move(*parsed.asset);
    } else {
        report({errorAt("", uiText("Runtime", "another kind of asset has this name already"))}, name, message,
               message_size);
        return TWOSHOT_WRONG_KIND;
    }
    followReferences(*library);
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_library_check(const TwoshotLibrary* library, char* message, size_t message_size) {
    writeText("", message, message_size);
    if (!library) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    std::string lines;
    for (const auto& [name, entry] : library->entries) {
        for (const Issue& error : referenceErrorsOf(*library, name, *entry->asset.asset)) {
            lines.append(lines.empty() ? "" : "\n").append(issueLine(name, error, inEnglish(error.message)));
        }
    }
    writeText(lines, message, message_size);
    return lines.empty() ? TWOSHOT_OK : TWOSHOT_BAD_ASSET;
}

TwoshotAsset* twoshot_library_find(const TwoshotLibrary* library, const char* name) {
    if (!library || !name) {
        return nullptr;
    }
    const auto found = library->entries.find(name);
    return found == library->entries.end() ? nullptr : &found->second->asset;
}

const char* twoshot_library_get_name(const TwoshotLibrary* library, uint32_t index) {
    return library && index < library->entries.size() ? std::next(library->entries.begin(), index)->first.c_str()
                                                      : nullptr;
}

const char* twoshot_library_get_framing_preset(const TwoshotLibrary* library, const TwoshotCamera* camera) {
    return library && camera ? library->nameOf(camera->state.frame.preset.asset) : nullptr;
}

const char* twoshot_library_get_showing_rig(const TwoshotLibrary* library, const TwoshotCamera* camera) {
    return library && camera ? library->nameOf(camera->state.frame.rig.activeView.rig.asset) : nullptr;
}
