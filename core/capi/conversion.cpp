#include "core/capi/conversion.h"

#include "core/assets/shared_settings.h"

namespace twoshot {

static_assert(TWOSHOT_LETTING_GO == static_cast<int>(LockPhase::LettingGo));
static_assert(TWOSHOT_GAVE_MAX_ARM_LENGTH == bitOf(Cause::MaxArmLength));
static_assert(TWOSHOT_GAVE_TURN_RATE == bitOf(Cause::TurnRate));
static_assert(TWOSHOT_GAVE_SHOT_REPLACED == bitOf(causes.back()));
static_assert(TWOSHOT_FACE_TARGET == static_cast<int>(Facing::Target) + 1);
static_assert(TWOSHOT_PRIORITY_BASE == static_cast<int>(priority::base) &&
              TWOSHOT_PRIORITY_VOLUME == static_cast<int>(priority::volume) &&
              TWOSHOT_PRIORITY_TARGET == static_cast<int>(priority::target) &&
              TWOSHOT_PRIORITY_PUSH == static_cast<int>(priority::push));

std::optional<Preset> presetFrom(const TwoshotAsset* asset) {
    if (!asset) {
        return Preset{};
    }
    const Preset preset{sharedAs<LockOnPreset>(*asset), asset->rig};
    return preset ? std::optional(preset) : std::nullopt;
}

std::optional<Vec3> pointFrom(const double* coordinates) {
    const auto isCoordinate = [](double value) { return validCoordinate.contains(value); };
    if (!coordinates || !std::ranges::all_of(std::span(coordinates, 3), isCoordinate)) {
        return std::nullopt;
    }
    return Vec3(coordinates[0], coordinates[1], coordinates[2]);
}

std::optional<Rotation> rotationFrom(double pitch, double yaw, double roll) {
    const bool isValid = validAngle.contains(pitch) && validAngle.contains(yaw) && validAngle.contains(roll);
    return isValid ? std::optional(Rotation{pitch, yaw, roll}) : std::nullopt;
}

std::optional<WorldView> viewFrom(const TwoshotView* view) {
    if (!isSized(view) || !validFieldOfView.contains(view->field_of_view) ||
        !Range{0, farthestCoordinate}.contains(view->focus_distance)) {
        return std::nullopt;
    }
    const std::optional<Vec3> position = pointFrom(view->position);
    const std::optional<Rotation> rotation = rotationFrom(view->pitch, view->yaw, view->roll);
    return position && rotation
               ? std::optional(WorldView{{*position, *rotation, view->field_of_view}, view->focus_distance})
               : std::nullopt;
}

std::optional<LoadedRig> rigFrom(const TwoshotAsset* asset) {
    if (!asset) {
        return LoadedRig{};
    }
    const LoadedRig rig{sharedAs<Rig>(*asset), asset->namedShot};
    return rig ? std::optional(rig) : std::nullopt;
}

std::optional<LoadedVolume> volumeFrom(const TwoshotVolume* volume) {
    if (!isSized(volume) || (!volume->preset && !volume->view) || !validCoordinate.contains(volume->radius) ||
        !validAngle.contains(volume->yaw) || !isUnsetOrIn(validPriority, volume->priority) ||
        !isUnsetOrIn(validTime, volume->blend_time)) {
        return std::nullopt;
    }
    const std::optional<Vec3> centre = pointFrom(volume->center);
    const std::optional<Vec3> size = pointFrom(volume->box_size);
    const std::optional<Preset> preset = presetFrom(volume->preset);
    const std::optional<LoadedRig> view = rigFrom(volume->view);
    if (!centre || !size || !preset || !view) {
        return std::nullopt;
    }
    return LoadedVolume{volume->id,
                        {.name = orEmpty(volume->name),
                         .shape = volume->is_sphere != 0 ? VolumeShape::Sphere : VolumeShape::Box,
                         .center = *centre,
                         .size = *size,
                         .radius = volume->radius,
                         .yaw = volume->yaw,
                         .priority = unlessUnset(volume->priority),
                         .blendTime = unlessUnset(volume->blend_time)},
                        *preset,
                        *view};
}

void writeFrame(const Frame& frame, bool cut, TwoshotFrame& out) {
    const auto [position, rotation, fieldOfView] = frame.worldPose();
    std::uint32_t deviations = 0;
    for (const Cause cause : causes) {
        deviations |= frame.deviations.amount(cause) > 0 ? bitOf(cause) : 0U;
    }
    const Spot player = frame.playerSpot.value_or(Spot(0));
    const Spot target = frame.targetSpot.value_or(Spot(0));
    out = {.size = out.size,
           .phase = static_cast<std::int32_t>(frame.phase),
           .position = {position.x, position.y, position.z},
           .pitch = rotation.pitch,
           .yaw = rotation.yaw,
           .roll = rotation.roll,
           .field_of_view = fieldOfView,
           .focus_distance = frame.camera.focus,
           .arm_length = frame.camera.arm,
           .target = frame.target.value_or(0),
           .gave = deviations,
           .shows_shot = frame.showsShot ? 1 : 0,
           .cut = cut ? 1 : 0,
           .target_point = frame.targetPoint,
           .aperture = frame.camera.inverseFStop > timeEpsilon ? 1 / frame.camera.inverseFStop : 0,
           .player_spot = {player.x, player.y},
           .target_spot = {target.x, target.y},
           .player_is_ahead = frame.playerSpot ? 1 : 0,
           .target_is_ahead = frame.targetSpot ? 1 : 0,
           .is_mirrored = frame.wanted && frame.wanted->areMirrored ? 1 : 0,
           .facing = frame.facing ? static_cast<std::int32_t>(*frame.facing) + 1 : 0,
           .facing_yaw = frame.facingYaw.value_or(0),
           .marker_count = static_cast<std::uint32_t>(frame.markers.size()),
           .event_count = static_cast<std::uint32_t>(frame.events.size()),
           .shot = frame.shot.handle,
           .shot_time = frame.shot.time,
           .shot_fault = static_cast<std::int32_t>(frame.shot.fault),
           .time_scale = frame.timeScale,
           .near_plane = frame.rig.nearPlane,
           .aim_pitch = frame.rig.aim.pitch,
           .aim_yaw = frame.rig.aim.yaw,
           .hides_player = frame.rig.hidesPlayer ? 1 : 0};
}

void report(const Issues& issues, const char* name, char* message, std::size_t size) {
    std::string lines;
    for (const Issue& issue : issues) {
        lines.append(lines.empty() ? "" : "\n").append(issueLine(name ? name : "", issue, inEnglish(issue.message)));
    }
    writeText(lines, message, size);
}

void writeText(std::string_view text, char* buffer, std::size_t size) {
    if (buffer && size > 0) {
        const std::string_view fitting = leadingBytes(text, size - 1);
        buffer[fitting.copy(buffer, fitting.size())] = '\0';
    }
}

} // namespace twoshot
