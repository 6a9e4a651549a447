#include "core/audit/changes.h"

#include "core/assets/references.h"
#include "core/fight/preview/take.h"
#include "core/settings/access.h"

namespace twoshot {
namespace {

using Pointers = std::vector<std::string_view>;

struct Suspects {
    Pointers ofPreset;
    Pointers ofRig;
    /// These are tried first where a wall has moved the camera.
    Pointers ofWalls;
};

Suspects suspectsOf(Rule rule) {
    switch (rule) {
    case Rule::InsideGeometry:
        return {{"/camera/armLength"},
                {"/walls/enabled", "/walls/probeRadius", "/nearPlane"},
                {"/walls/playerFade", "/walls/minDistance", "/walls/riseUpTo"}};
    case Rule::Hidden:
        return {
            {"/camera/armLength", "/limits/comeRound"},
            {"/walls/enabled", "/walls/swingsWithNoLock", "/walls/swingUpTo", "/walls/riseUpTo", "/walls/looksAhead"},
            {}};
    case Rule::OutOfFrame:
    case Rule::OffSpot:
        return {{"/dynamics/maxTurnRate", "/camera/fieldOfView", "/camera/armLength"},
                {},
                {"/walls/widenUpTo", "/walls/swingUpTo", "/walls/riseUpTo"}};
    case Rule::PlayerHidesTarget:
    case Rule::EnemyHidesPlayer:
    case Rule::PlayerFillsPicture:
        return {{"/camera/armLength", "/camera/fieldOfView", "/twoShot/playerSpot"},
                {"/walls/playerFade"},
                {"/walls/swingUpTo", "/walls/riseUpTo"}};
    default:
        return {{"/dynamics/maxTurnRate", "/dynamics/yawTime"}, {}, {"/walls/looksAhead", "/walls/swingUpTo"}};
    }
}

/// A clear step each way.
std::vector<double> stepsFrom(double value, const Setting& setting) {
    const bool isAngle = setting.unit == Unit::Degrees || setting.unit == Unit::LensAngle;
    const double step = isAngle ? 15 : (setting.unit == Unit::ScreenFraction ? 0.06 : std::abs(value) / 3);
    const double far = isAngle || setting.unit == Unit::ScreenFraction ? step : 1.5 * step;
    const int decimals = step >= 10 ? 0 : 2;
    return {setting.range.clamped(roundTo(value + far, decimals)),
            setting.range.clamped(roundTo(value - step, decimals))};
}

/// `rig` gives the value of an override that is absent.
std::vector<Json> valuesToTry(const Asset& asset, std::string_view pointer, const Rig& rig) {
    const std::optional<Located> place = locate(*settingsOf(asset), pointer);
    // A list or a group has no one value to try.
    if (!place || std::holds_alternative<ListField>(place->field) || std::holds_alternative<Record>(place->field) ||
        !appliesAt(settingsOf(asset), pointer)) {
        return {};
    }
    const Setting& setting = *place->setting;
    Json present = valueAt(settingsOf(asset), pointer).value_or(Json());
    present = present.isNull() ? valueAt(rig, setting.inherits).value_or(Json()) : present;
    std::vector<Json> values{valueAt(settingsOf(defaultAsset(kindOf(asset))), pointer).value_or(Json())};
    if (const bool* flag = present.flag()) {
        values = {!*flag};
    } else if (const double* number = present.number()) {
        std::ranges::copy(stepsFrom(*number, setting), std::back_inserter(values));
    }
    for (std::size_t axis = 0; present.array() && axis < present.array()->size(); ++axis) {
        for (const double number : stepsFrom(*(*present.array())[axis].number(), setting)) {
            (*values.emplace_back(present).array())[axis] = number;
        }
    }
    std::erase_if(values, [&](const Json& value) { return value.isNull() || value == present; });
    return values;
}

/// How long the findings like it last round its time.
double extentOf(const Finding& finding, const Findings& all) {
    constexpr double slack = 0.25;
    double seconds = 0;
    for (const Finding& other : all) {
        if (other.rule == finding.rule && other.severity >= finding.severity && other.from <= finding.to + slack &&
            finding.from <= other.to + slack) {
            seconds += other.to - other.from + 1 / previewFrameRate;
        }
    }
    return seconds;
}

} // namespace

std::vector<Change> changesFor(const Finding& finding, const Staging& staging) {
    const Remedy& hint = finding.remedy;
    if (staging.solo || (hint.kind != AssetKind::LockOn && hint.kind != AssetKind::Rig)) {
        return {};
    }
    const Frame frame = Take(staging, previewFrameRate, staging.fight->aspect).frameAt(finding.worstAt);
    const LoadedRig& rig = frame.rig.activeView.rig;
    const Preset preset = frame.rig.lockHasCamera ? frame.preset : Preset{};
    std::vector<Change> changes;
    const auto add = [&](AssetKind kind, const Pointers& pointers) {
        const bool isPreset = kind == AssetKind::LockOn;
        const Asset asset = isPreset ? Asset(preset.settings()) : Asset(rig.settings());
        for (const std::string_view pointer : isPreset && !preset ? Pointers() : pointers) {
            for (const Json& value : valuesToTry(asset, pointer, preset.startingRig(rig.settings()))) {
                const auto changed = std::make_shared<Asset>(asset);
                const Change change{isPreset ? std::shared_ptr<const void>(preset.asset) : rig.asset, pointer, value,
                                    changed};
                if (std::ranges::count(changes, change) == 0 && !setValue(*changed, pointer, value)) {
                    changes.push_back(change);
                }
            }
        }
    };
    const Suspects suspects = suspectsOf(finding.rule);
    add(AssetKind::Rig, frame.deviations.anyWall() ? suspects.ofWalls : Pointers());
    add(hint.kind, {hint.pointer});
    add(AssetKind::Rig, suspects.ofRig);
    add(AssetKind::LockOn, suspects.ofPreset);
    return changes;
}

Staging withChange(Staging staging, const Change& change) {
    const auto exchange = [&]<class Kind>(std::shared_ptr<const Kind>& asset) {
        if (std::shared_ptr<const Kind> changed = sharedAs<Kind>(change.changed); changed && asset == change.original) {
            asset = std::move(changed);
        }
    };
    exchange(staging.preset.asset);
    exchange(staging.rig.asset);
    for (auto& [path, preset] : staging.presets) {
        exchange(preset.asset);
    }
    for (auto& [path, rig] : staging.rigs) {
        exchange(rig.asset);
    }
    return staging;
}

bool isHelped(const Finding& finding, const Findings& before, const Findings& after) {
    const auto errorsIn = [](const Findings& all) {
        return std::ranges::count(all, Severity::Error, &Finding::severity);
    };
    return extentOf(finding, after) <= extentOf(finding, before) / 2 && errorsIn(after) <= errorsIn(before);
}

} // namespace twoshot
