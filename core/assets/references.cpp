#include "core/assets/references.h"

#include "core/settings/access.h"

namespace twoshot {

std::optional<AssetKind> kindOf(Reference reference) {
    switch (reference) {
    case Reference::LockOn:
        return AssetKind::LockOn;
    case Reference::Shot:
        return AssetKind::Shot;
    case Reference::AutoView:
        return AssetKind::AutoView;
    case Reference::Rig:
        return AssetKind::Rig;
    case Reference::Character:
        return AssetKind::Character;
    case Reference::None:
    case Reference::Enemy:
    case Reference::Actor:
    case Reference::Role:
    case Reference::PairedRole:
    case Reference::Marker:
    case Reference::Block:
    case Reference::Model:
    case Reference::Sound:
    case Reference::Clip:
    case Reference::Bone:
        break;
    }
    return std::nullopt;
}

std::vector<AssetReference> referencesOf(const Asset& asset) {
    std::vector<AssetReference> references;
    // A shot may have a great many keys to look through, and they name no files.
    if (const auto* shot = std::get_if<Shot>(&asset)) {
        if (shot->walls.enabled && !shot->walls.fallback.empty()) {
            references.push_back({"/walls/fallback", AssetKind::Shot, shot->walls.fallback});
        }
        for (std::size_t i = 0; i < shot->blocks.size(); ++i) {
            if (playsAnotherShot(shot->blocks[i])) {
                references.push_back({childPointer("/blocks", i) + "/shot", AssetKind::Shot, shot->blocks[i].shot});
            }
        }
        return references;
    }
    forEachSetting(*settingsOf(asset), [&](const std::string& pointer, const Located& place) {
        const std::optional<AssetKind> kind = kindOf(place.setting->refersTo);
        if (kind && place.setting->appliesTo(place.owner) && !std::get<std::string*>(place.field)->empty()) {
            references.push_back({pointer, *kind, *std::get<std::string*>(place.field)});
        }
    });
    return references;
}

std::string gameNameOf(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace twoshot
