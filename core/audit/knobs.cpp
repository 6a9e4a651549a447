#include "core/audit/knobs.h"

#include "core/base/numbers.h"
#include "core/settings/access.h"

namespace twoshot {
namespace {

struct Knob {
    std::string_view setting;
    /// One move: about the least that a designer would notice.
    double step;
};

constexpr std::array knobs{
    Knob{"/twoShot/playerSpot", 0.02}, Knob{"/twoShot/targetSpot", 0.02},     Knob{"/closeUp/playerSpot", 0.02},
    Knob{"/closeUp/targetSpot", 0.02}, Knob{"/timing/framingBlendTime", 0.1}, Knob{"/timing/blendTime", 0.1},
    Knob{"/limits/comeRound", 8},      Knob{"/limits/minPitch", 5},           Knob{"/limits/maxPitch", 5},
    Knob{"/limits/closeRange", 25},    Knob{"/limits/maxArmLength", 120},     Knob{"/camera/armLength", 35},
    Knob{"/camera/fieldOfView", 4},    Knob{"/look/turnSpeed", 1.5},          Knob{"/line/hysteresis", 8},
    Knob{"/line/crossingTime", 0.12},  Knob{"/framing/safeMargin", 0.015},    Knob{"/dynamics/maxTurnRate", 30},
    Knob{"/dynamics/yawTime", 0.03},   Knob{"/dynamics/armOutTime", 0.04},    Knob{"/dynamics/armHoldTime", 0.6},
};

} // namespace

std::vector<std::string_view> tunableSettingsOf(const LockOnPreset& preset) {
    const Asset asset = preset;
    std::vector<std::string_view> settings;
    for (const Knob& knob : knobs) {
        if (appliesAt(settingsOf(asset), knob.setting)) {
            settings.push_back(knob.setting);
        }
    }
    return settings;
}

std::vector<LockOnPreset> neighboursOf(const LockOnPreset& preset, const Rig& rig, std::string_view setting) {
    Asset start = preset;
    const Located place = *locate(settingsOf(start), setting);
    const std::string whole(setting);
    const bool isASpot = valueAt(settingsOf(start), setting).value_or(Json()).array() != nullptr;

    std::vector<LockOnPreset> neighbours;
    for (const std::string& pointer : isASpot ? std::vector{whole + "/0", whole + "/1"} : std::vector{whole}) {
        Json value = valueAt(settingsOf(start), pointer).value_or(Json());
        if (!value.number()) {
            value = *valueAt(settingsOf(Asset(rig)), place.setting->inherits);
        }
        for (const double moves : {-1, 1, -3, 3}) {
            Asset changed = start;
            const double number = place.setting->range.clamped(
                roundTo(*value.number() + moves * std::ranges::find(knobs, setting, &Knob::setting)->step, 3));
            if (number != *value.number() && !setValue(changed, pointer, number)) {
                neighbours.push_back(std::get<LockOnPreset>(std::move(changed)));
            }
        }
    }
    return neighbours;
}

} // namespace twoshot
