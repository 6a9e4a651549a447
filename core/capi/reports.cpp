#include "core/capi/camera.h"
#include "core/evaluator/debug/readout.h"

using namespace twoshot;

static_assert(TWOSHOT_EVENT_LOST == static_cast<int>(LockMoment::Lost));
static_assert(TWOSHOT_MARKER_BRACKETS == static_cast<int>(MarkerStyle::Brackets));

TwoshotStatus twoshot_camera_get_marker(const TwoshotCamera* camera, uint32_t index, TwoshotMarker* marker) {
    if (!camera || index >= camera->state.frame.markers.size() || !isSized(marker)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const Marker& source = camera->state.frame.markers[index];
    const Spot spot = source.spot.value_or(Spot(0));
    *marker = {.size = marker->size,
               .point = source.target.point,
               .actor = source.target.actor,
               .is_target = source.isTarget ? 1 : 0,
               .style = static_cast<std::int32_t>(source.style),
               .is_ahead = source.spot ? 1 : 0,
               .spot = {spot.x, spot.y},
               .height = source.size,
               .opacity = source.opacity};
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_get_event(const TwoshotCamera* camera, uint32_t index, TwoshotEvent* event) {
    if (!camera || index >= camera->state.frame.events.size() || !isSized(event)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const LockEvent& source = camera->state.frame.events[index];
    *event = {.size = event->size,
              .kind = static_cast<std::int32_t>(source.moment),
              .actor = source.target.actor,
              .point = source.target.point,
              .hook = source.hook.text(),
              .cue = source.cue.text(),
              .cue_strength = source.cueStrength};
    return TWOSHOT_OK;
}

const char* twoshot_camera_get_tag(const TwoshotCamera* camera, uint32_t index) {
    if (!camera || !camera->state.frame.target) {
        return nullptr;
    }
    const std::vector<GameplayTag>& tags = camera->state.frame.preset.settings().hooks.tags;
    return index < tags.size() ? tags[index].tag.c_str() : nullptr;
}

const char* twoshot_camera_get_player_tag(const TwoshotCamera* camera, uint32_t index) {
    return camera && index < camera->state.frame.rig.tags.size() ? camera->state.frame.rig.tags[index].text() : nullptr;
}

double twoshot_camera_get_player_fade(const TwoshotCamera* camera) {
    return camera ? camera->state.frame.playerFade : 0;
}

uint32_t twoshot_camera_get_shot_event_count(const TwoshotCamera* camera) {
    return camera ? static_cast<uint32_t>(camera->state.frame.shotEvents.size()) : 0;
}

TwoshotStatus twoshot_camera_get_shot_event(const TwoshotCamera* camera, uint32_t index, TwoshotShotEvent* event) {
    static_assert(TWOSHOT_SHOT_EVENT_CUT == static_cast<int>(ShotMoment::Cut));
    if (index >= twoshot_camera_get_shot_event_count(camera) || !isSized(event)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const ShotEvent& source = camera->state.frame.shotEvents[index];
    *event = {.size = event->size,
              .kind = static_cast<std::int32_t>(source.moment),
              .shot = source.handle,
              .time = source.time,
              .name = source.name.text(),
              .was_skipped = source.wasSkipped ? 1 : 0};
    return TWOSHOT_OK;
}

double twoshot_camera_get_letterbox(const TwoshotCamera* camera) {
    return camera ? camera->state.frame.screen.letterbox : 0;
}

double twoshot_camera_get_screen_fade(const TwoshotCamera* camera) {
    return camera ? camera->state.frame.screen.fade : 0;
}

int32_t twoshot_camera_get_shot_variant(const TwoshotCamera* camera) {
    static_assert(TWOSHOT_SHOT_GAMEPLAY == static_cast<int>(ShotVariant::Gameplay));
    return camera ? static_cast<int32_t>(camera->state.frame.shot.variant) : TWOSHOT_SHOT_AUTHORED;
}

double twoshot_camera_get_gave(const TwoshotCamera* camera, uint32_t cause) {
    const auto found = std::ranges::find(causes, cause, bitOf);
    return camera && found != causes.end() ? camera->state.frame.deviations.amount(*found) : 0;
}

size_t twoshot_camera_get_readout(const TwoshotCamera* camera, char* text, size_t text_size) {
    std::string lines;
    for (const ReadoutLine& line : camera ? readoutOf(camera->state.frame) : std::vector<ReadoutLine>{}) {
        lines.append(lines.empty() ? "" : "\n").append(inEnglish(line));
    }
    writeText(lines, text, text_size);
    return lines.size();
}
