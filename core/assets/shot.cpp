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

bool hasLetterbox(const Shot& shot) {
    return !shot.letterboxKeys.empty();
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
            .range = {2, maxShotKeys},
            .feature = &shot_features::keys,
            .label = uiText("Shot", "Key"),
            .tip = uiText("Shot", "The camera's poses, in rising time from 0.")},
    Setting{.key = "blocks",
            .field = field<&Shot::blocks>,
            .range = {0, maxBlocks},
            .feature = &shot_features::blocks,
            .label = uiText("Shot", "Block"),
            .tip = uiText("Shot", "The stretches between cuts. Each shows keys of this shot, or plays another.")},
    Setting{.key = "markers",
            .field = field<&Shot::markers>,
            .range = validTrackLength,
            .feature = &shot_features::markers,
            .label = uiText("Shot", "Marker"),
            .tip = uiText("Shot", "Named moments, such as an impact. The game gets an event as each passes.")},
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
    Setting{.key = "lensKeys",
            .field = field<&Shot::lensKeys>,
            .range = validTrackLength,
            .feature = &shot_features::lensKeys,
            .label = uiText("Shot", "Lens Key"),
            .tip = uiText("Shot", "A zoom with its own timing. It takes the place of the camera keys' lens.")},
    Setting{.key = "focusKeys",
            .field = field<&Shot::focusKeys>,
            .range = validTrackLength,
            .feature = &shot_features::focusKeys,
            .label = uiText("Shot", "Focus Key"),
            .tip = uiText("Shot", "A rack focus with its own timing. It takes the place of the camera keys' focus.")},
    Setting{.key = "rollKeys",
            .field = field<&Shot::rollKeys>,
            .range = validTrackLength,
            .feature = &shot_features::rollKeys,
            .label = uiText("Shot", "Roll Key"),
            .tip = uiText("Shot", "A roll with its own timing. It takes the place of the camera keys' roll.")},
    Setting{.key = "letterboxKeys",
            .field = field<&Shot::letterboxKeys>,
            .range = validTrackLength,
            .feature = &shot_features::letterbox,
            .label = uiText("Shot", "Letterbox Key"),
            .tip = uiText("Shot", "Black bars above and below the picture, which the game is asked to draw.")},
    Setting{
        .key = "letterboxAspect",
        .field = field<&Shot::letterboxAspect>,
        .range = {1, validAspect.max},
        .feature = &shot_features::letterbox,
        .appliesWhen = bound<hasLetterbox>,
        .label = uiText("Shot", "Crops To"),
        .tip = uiText("Shot", "The width over the height of what the bars leave. A screen that is as wide gets none.")},
    Setting{.key = "fadeKeys",
            .field = field<&Shot::fadeKeys>,
            .range = validTrackLength,
            .feature = &shot_features::fade,
            .label = uiText("Shot", "Fade Key"),
            .tip = uiText("Shot", "A fade to black, which the game is asked to draw.")},
    Setting{.key = "sounds",
            .field = field<&Shot::sounds>,
            .range = validTrackLength,
            .feature = &shot_features::sounds,
            .label = uiText("Shot", "Sound"),
            .tip = uiText("Shot",
                          "Guides for timing. They are heard in the editor and in videos, and stay out of the game.")},
    Setting{.key = "playing", .field = field<&Shot::playing>, .feature = &shot_features::playing},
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

Interval spanOf(const Shot& shot, std::size_t block) {
    return {block < shot.blocks.size() ? shot.blocks[block].time : 0,
            block + 1 < shot.blocks.size() ? shot.blocks[block + 1].time : durationOf(shot)};
}

std::optional<std::size_t> blockIndex(const Shot& shot, std::string_view name) {
    const auto found = std::ranges::find(shot.blocks, name, &ShotBlock::name);
    return found == shot.blocks.end() ? std::nullopt : std::optional<std::size_t>(found - shot.blocks.begin());
}

std::optional<std::size_t> cutAt(const Shot& shot, double time) {
    const std::size_t block = blockAt(shot, time);
    return block > 0 && shot.blocks[block].time == time ? std::optional(block) : std::nullopt;
}

const Table& tableOf(TableTag<Shot>) {
    return tableFrom<Shot, shotSettings>();
}

bool hasComposedKeys(const Shot& shot) {
    return !std::ranges::all_of(shot.keys, [](const ShotKey& key) { return isPlaced(key); }) ||
           std::ranges::any_of(shot.blocks,
                               [](const ShotBlock& block) { return block.linked && hasComposedKeys(*block.linked); });
}

} // namespace twoshot
