#include "core/assets/asset.h"

#include "core/settings/access.h"
#include "core/settings/checking.h"

namespace twoshot {

const AssetKindNames& namesOf(AssetKind kind) {
    static constexpr std::array names{
        AssetKindNames{"twoshot.lockon", ".lockon.json", uiText("Asset", "Lock-On Preset"),
                       uiText("Asset", "Lock-On Presets")},
        AssetKindNames{"twoshot.shot", ".shot.json", uiText("Asset", "Camera Shot"), uiText("Asset", "Camera Shots")},
        AssetKindNames{"twoshot.shot", ".shot.json", uiText("Asset", "Auto Cinematic View"),
                       uiText("Asset", "Auto Views")},
        AssetKindNames{"twoshot.rig", ".rig.json", uiText("Asset", "Rig"), uiText("Asset", "Rigs")},
        AssetKindNames{"twoshot.fight", ".fight.json", uiText("Asset", "Fight"), uiText("Asset", "Fights")},
        AssetKindNames{"twoshot.character", ".character.json", uiText("Asset", "Character"),
                       uiText("Asset", "Characters")},
    };
    return names[static_cast<std::size_t>(kind)];
}

Asset defaultAsset(AssetKind kind) {
    const std::array<Asset, assetKinds.size()> defaults{LockOnPreset{}, Shot{},  AutoView{},
                                                        Rig{},          Fight{}, Character{}};
    return defaults[static_cast<std::size_t>(kind)];
}

const Table& tableOf(AssetKind kind) {
    return *settingsOf(defaultAsset(kind))->table;
}

Record settingsOf(Asset& asset) {
    return std::visit([](auto& ofKind) { return recordOf(ofKind); }, asset);
}

RecordView settingsOf(const Asset& asset) {
    return std::visit([](const auto& ofKind) { return RecordView(ofKind); }, asset);
}

const std::string& nameOf(const Asset& asset) {
    return std::visit([](const auto& ofKind) -> const std::string& { return ofKind.name; }, asset);
}

Issues checkAsset(const Asset& asset, const Asset* original) {
    Issues issues;
    if (const Shot* shot = std::get_if<Shot>(&asset)) {
        const Shot* checked = std::get_if<Shot>(original);
        checkRecord(*shot, issues, checked ? std::optional<RecordView>(*checked) : std::nullopt);
        checkRules(*shot, issues, checked);
        return issues;
    }
    checkRecord(settingsOf(asset), issues);
    std::visit(
        [&](const auto& ofKind) {
            if constexpr (requires { checkRules(ofKind, issues); }) {
                checkRules(ofKind, issues);
            }
        },
        asset);
    return issues;
}

std::optional<Issue> setValue(Asset& asset, std::string_view pointer, const Json& value) {
    Asset edited = asset;
    Issues issues = writeValueAt(settingsOf(edited), pointer, value);
    if (issues.empty()) {
        issues = checkAsset(edited, &asset);
    }
    if (const Issue* error = firstError(issues)) {
        return *error;
    }
    asset = std::move(edited);
    return std::nullopt;
}

} // namespace twoshot
