#include "core/audit/tunable_settings.h"

#include "core/base/numbers.h"
#include "core/settings/access.h"

namespace twoshot {
namespace {

struct TunableSetting {
    std::string_view setting;
    /// The size of one step: about the smallest change that a designer would notice.
    double step;
};

constexpr std::array tunables{
    TunableSetting{"/twoShot/playerSpot", 0.02},     TunableSetting{"/twoShot/targetSpot", 0.02},
    TunableSetting{"/closeUp/playerSpot", 0.02},     TunableSetting{"/closeUp/targetSpot", 0.02},
    TunableSetting{"/timing/framingBlendTime", 0.1}, TunableSetting{"/timing/blendTime", 0.1},
    TunableSetting{"/limits/comeRound", 8},          TunableSetting{"/limits/minPitch", 5},
    TunableSetting{"/limits/maxPitch", 5},           TunableSetting{"/limits/closeRange", 25},
    TunableSetting{"/limits/maxArmLength", 120},     TunableSetting{"/camera/armLength", 35},
    TunableSetting{"/camera/fieldOfView", 4},        TunableSetting{"/look/turnSpeed", 1.5},
    TunableSetting{"/line/hysteresis", 8},           TunableSetting{"/line/crossingTime", 0.12},
    TunableSetting{"/framing/safeMargin", 0.015},    TunableSetting{"/dynamics/maxTurnRate", 30},
    TunableSetting{"/dynamics/yawTime", 0.03},       TunableSetting{"/dynamics/armOutTime", 0.04},
    TunableSetting{"/dynamics/armHoldTime", 0.6},
};

} // namespace

std::vector<std::string_view> tunableSettingsOf(const LockOnPreset& preset) {
    const Asset asset = preset;
    std::vector<std::string_view> settings;
    for (const TunableSetting& tunable : tunables) {
        if (appliesAt(settingsOf(asset), tunable.setting)) {
            settings.push_back(tunable.setting);
        }
    }
    return settings;
}

std::vector<LockOnPreset> neighboursOf(const LockOnPreset& preset, const Rig& rig, std::string_view setting) {
    Asset start = preset;
    const Located place = *locate(settingsOf(start), setting);
    const std::string whole(setting);
    const bool isSpot = valueAt(settingsOf(start), setting).value_or(Json()).array() != nullptr;

    std::vector<LockOnPreset> neighbours;
    for (const std::string& pointer : isSpot ? std::vector{whole + "/0", whole + "/1"} : std::vector{whole}) {
        Json value = valueAt(settingsOf(start), pointer).value_or(Json());
        if (!value.number()) {
            value = *valueAt(settingsOf(Asset(rig)), place.setting->inherits);
        }
        for (const double moves : {-1, 1, -3, 3}) {
            Asset changed = start;
            const double number = place.setting->range.clamped(roundTo(
                *value.number() + moves * std::ranges::find(tunables, setting, &TunableSetting::setting)->step, 3));
            if (number != *value.number() && !setValue(changed, pointer, number)) {
                neighbours.push_back(std::get<LockOnPreset>(std::move(changed)));
            }
        }
    }
    return neighbours;
}

} // namespace twoshot
