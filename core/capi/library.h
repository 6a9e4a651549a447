#pragma once

#include "core/assets/inheritance.h"
#include "core/assets/shot/sequence.h"
#include "core/capi/conversion.h"

struct TwoshotLibrary {
    /// Cameras hold a preset's rig, a rig's idle shot and a shot's fallback by address. So each entry has its own copy
    /// of those, which is overwritten in place when the original changes or the reference is redirected.
    struct Entry {
        TwoshotAsset asset;
        std::shared_ptr<twoshot::Rig> startingRig = {};
        std::shared_ptr<twoshot::Shot> namedShot = {};
        /// As it was first added, with its folder.
        std::string path = {};
    };

    template <class Kind>
    const Kind* find(std::string_view reference) const {
        const auto found = entries.find(twoshot::gameNameOf(reference));
        return found == entries.end() ? nullptr : std::get_if<Kind>(found->second->asset.asset.get());
    }

    template <class Kind>
    const char* nameOf(const std::shared_ptr<const Kind>& asset) const {
        const auto found = std::ranges::find(
            entries, asset.get(), [](const auto& entry) { return std::get_if<Kind>(entry.second->asset.asset.get()); });
        return asset && found != entries.end() ? found->first.c_str() : nullptr;
    }

    /// It refers to the library.
    twoshot::ShotSource shots() const {
        return {
            [this](const std::string& name) {
                const auto found = entries.find(name);
                return found == entries.end() ? nullptr : twoshot::sharedAs<twoshot::Shot>(found->second->asset);
            },
            [](const std::string& /*from*/, const std::string& reference) { return twoshot::gameNameOf(reference); }};
    }

    /// Null if it names none, or one that is missing or of another kind.
    const twoshot::Asset* parentOf(const twoshot::Asset& child) const {
        const auto found = isChild(child) ? entries.find(twoshot::gameNameOf(lineageOf(child)->parent)) : entries.end();
        const twoshot::Asset* parent = found == entries.end() ? nullptr : found->second->asset.asset.get();
        return parent && kindOf(*parent) == kindOf(child) ? parent : nullptr;
    }

    std::optional<int> generationOf(const twoshot::Asset& asset) const {
        return twoshot::generationOf(&asset, [this](const twoshot::Asset* child) {
            return parentOf(*child) ? std::optional(parentOf(*child)) : std::nullopt;
        });
    }

    std::map<std::string, std::unique_ptr<Entry>, std::less<>> entries;
};
