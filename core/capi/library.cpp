#include "core/capi/library.h"

#include "core/assets/asset_text.h"
#include "core/assets/inheritance.h"
#include "core/capi/camera.h"

using namespace twoshot;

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
            errors.push_back(missingFromLibrary(pointer, gameNameOf(path)));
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

Issue twoshot::missingFromLibrary(const std::string& pointer, const std::string& name) {
    return errorAt(pointer, uiText("Runtime", "%1 is not in the library, or is the wrong kind of asset"),
                   {excerpt(name)});
}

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
    if (library && name) {
        if (const auto found = library->entries.find(gameNameOf(name));
            found != library->entries.end() && found->second->path != name) {
            report({errorAt("", uiText("Runtime", "%1 has this file name already; rename one of the two"),
                            {excerpt(found->second->path)})},
                   name, message, message_size);
            return TWOSHOT_NAME_TAKEN;
        }
    }
    return twoshot_library_replace(library, name, bytes, byte_count, message, message_size);
}

TwoshotStatus twoshot_library_replace(TwoshotLibrary* library, const char* name, const void* bytes, size_t byte_count,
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
        entry->path = name;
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
