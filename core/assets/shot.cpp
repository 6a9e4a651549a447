#include "core/assets/shot.h"

#include "core/assets/shared_settings.h"
#include "core/assets/shot/features.h"

#include <algorithm>

namespace twoshot {
namespace {

constexpr Range validTrackLength{0, 1000};

double defaultTopTurnRate(const Shot& /*shot*/) {
    return 180;
}

constexpr std::array shotSettings{
    nameSetting<Shot>,
    Setting{.key = "frameRate",
            .field = field<&Shot::frameRate>,
            .unit = Unit::PerSecond,
            .range = {1, 240},
            .feature = &shot_features::ruler,
            .label = uiText("Shot", "Frame Rate"),
            .tip = uiText("Shot", "The frames that the ruler shows and keys snap to. Playback is smooth at any rate.")},
    Setting{.key = "keys",
            .field = field<&Shot::keys>,
            .range = {2, 100000},
            .feature = &shot_features::keys,
            .label = uiText("Shot", "Key"),
            .tip = uiText("Shot", "The camera's poses, in rising time from 0.")},
    Setting{.key = "markers",
            .field = field<&Shot::markers>,
            .range = validTrackLength,
            .feature = &shot_features::markers,
            .label = uiText("Shot", "Marker"),
            .tip = uiText("Shot", "Named moments, such as an impact.")},
    Setting{.key = "shakes",
            .field = field<&Shot::shakes>,
            .range = validTrackLength,
            .feature = &shot_features::shakes,
            .label = uiText("Shot", "Shake"),
            .tip = uiText("Shot", "Jolts that are added after everything else.")},
    Setting{.key = "timeScales",
            .field = field<&Shot::timeScales>,
            .range = validTrackLength,
            .feature = &shot_features::timeScales,
            .label = uiText("Shot", "Time Scale"),
            .tip = uiText("Shot", "Hit-stops and slow motion, which the game is asked for.")},
    Setting{.key = "walls", .field = field<&Shot::walls>, .feature = &shot_features::walls},
    Setting{.key = "keepsItsWidth",
            .field = field<&Shot::keepsItsWidth>,
            .feature = &shot_features::screens,
            .label = uiText("Shot", "Keeps Its Width"),
            .tip = uiText("Shot", "On a screen narrower than 16:9 nothing is cropped from its sides, even under a rig "
                                  "that keeps the height.")},
    Setting{.key = "topTurnRate",
            .field = field<&Shot::topTurnRate>,
            .unit = Unit::DegreesPerSecond,
            .range = {10, 3600},
            .fallback = bound<defaultTopTurnRate>,
            .feature = &shot_features::steadying,
            .label = uiText("Shot", "Top Turn Rate"),
            .tip = uiText("Shot", "In a fight or a game, it goes round its subject no faster than this when a fighter "
                                  "spins or rolls past. Unticked, it follows them exactly.")},
};

} // namespace

std::optional<std::size_t> markerIndex(const Shot& shot, std::string_view name) {
    const auto found = std::ranges::find(shot.markers, name, &ShotMarker::name);
    return found == shot.markers.end() ? std::nullopt : std::optional<std::size_t>(found - shot.markers.begin());
}

const Table& tableOf(TableTag<Shot>) {
    return tableFrom<Shot, shotSettings>();
}

bool hasComposedKeys(const Shot& shot) {
    return !std::ranges::all_of(shot.keys, [](const ShotKey& key) { return isPlaced(key); });
}

} // namespace twoshot
