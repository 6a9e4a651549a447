#pragma once

#include "core/assets/auto_view.h"
#include "core/assets/character.h"
#include "core/assets/fight.h"
#include "core/assets/lock_on_preset.h"
#include "core/assets/rig.h"
#include "core/assets/shot.h"

#include <array>

namespace twoshot {

using Asset = std::variant<LockOnPreset, Shot, AutoView, Rig, Fight, Character>;

/// In the order of Asset's alternatives.
enum class AssetKind : std::uint8_t { LockOn, Shot, AutoView, Rig, Fight, Character };

inline constexpr std::array<AssetKind, 6> assetKinds{AssetKind::LockOn, AssetKind::Shot,  AssetKind::AutoView,
                                                     AssetKind::Rig,    AssetKind::Fight, AssetKind::Character};

/// Fights and characters are only for previews.
constexpr bool reachesGame(AssetKind kind) {
    return kind < AssetKind::Fight;
}

struct AssetKindNames {
    /// The file's `format`.
    std::string_view format;
    std::string_view fileSuffix;
    Text label;
    Text pluralLabel;
};

const AssetKindNames& namesOf(AssetKind kind);

inline AssetKind kindOf(const Asset& asset) {
    return static_cast<AssetKind>(asset.index());
}

/// An asset with every setting at its default. For a shot or a fight that is not yet a valid one.
Asset defaultAsset(AssetKind kind);

const Table& tableOf(AssetKind kind);
Record settingsOf(Asset& asset);
RecordView settingsOf(const Asset& asset);

const std::string& nameOf(const Asset& asset);

/// Values out of range, broken rules and unknown keys.
/// Given the valid asset that this one was edited from, it passes over the keys that they still share.
Issues checkAsset(const Asset& asset, const Asset* original = nullptr);

/// Sets the setting at a JSON pointer. On an error the asset is left as it was.
std::optional<Issue> setValue(Asset& asset, std::string_view pointer, const Json& value);

} // namespace twoshot
