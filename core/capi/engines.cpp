#include "core/assets/shared_settings.h"
#include "core/base/easing.h"
#include "core/base/engine_space.h"
#include "core/capi/conversion.h"

using namespace twoshot;

namespace {

static_assert(TWOSHOT_ENGINE_UNITY == static_cast<int>(Space::Unity) &&
              TWOSHOT_ENGINE_GODOT == static_cast<int>(Space::YUp));

bool isEngine(int32_t engine) {
    return engine >= TWOSHOT_ENGINE_UNREAL && engine <= TWOSHOT_ENGINE_GODOT;
}

std::optional<Vec3> nativePointFrom(int32_t engine, const double* coordinates) {
    const std::optional<Vec3> point = pointFrom(coordinates);
    return point && isEngine(engine) ? std::optional(nativePoint(static_cast<Space>(engine), *point)) : std::nullopt;
}

TwoshotStatus give(const std::optional<Vec3>& point, double* result) {
    if (!point || !result) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    writePoint(*point, result);
    return TWOSHOT_OK;
}

} // namespace

double twoshot_engine_unit(int32_t engine) {
    return isEngine(engine) ? 1 / unitsPerCentimetre(static_cast<Space>(engine)) : 0;
}

TwoshotStatus twoshot_point_to_engine(int32_t engine, const double* point, double* result) {
    const std::optional<Vec3> native = pointFrom(point);
    return native && isEngine(engine) ? give(pointIn(static_cast<Space>(engine), *native), result)
                                      : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_point_from_engine(int32_t engine, const double* point, double* result) {
    return give(nativePointFrom(engine, point), result);
}

TwoshotStatus twoshot_actor_from_engine(int32_t engine, const double* feet, const double* forward,
                                        TwoshotActor* actor) {
    const std::optional<Vec3> position = nativePointFrom(engine, feet);
    const std::optional<Vec3> facing = nativePointFrom(engine, forward);
    if (!position || !facing || !isSized(actor)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    actor->yaw = rotationAlong(*facing).yaw;
    return give(position, actor->position);
}

TwoshotStatus twoshot_lock_point_from_engine(int32_t engine, const TwoshotActor* actor, const double* place,
                                             TwoshotLockPoint* point) {
    const std::optional<Vec3> native = nativePointFrom(engine, place);
    const std::optional<Vec3> feet = isSized(actor) ? pointFrom(actor->position) : std::nullopt;
    if (!native || !feet || !isSized(point)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    return give(axesOf({.yaw = actor->yaw}).toLocal(*native - *feet), point->offset);
}

TwoshotStatus twoshot_reference_frame_from_engine(int32_t engine, const double* origin, const double* forward,
                                                  const double* up, TwoshotReferenceFrame* frame) {
    const std::optional<Vec3> place = nativePointFrom(engine, origin);
    const Vec3 upwards = nativePointFrom(engine, up).value_or(Vec3(0));
    const Vec3 right = cross(upwards, nativePointFrom(engine, forward).value_or(Vec3(0)));
    if (!place || length(right) < timeEpsilon || !isSized(frame)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const Rotation rotation = rotationOf({normalize(cross(right, upwards)), normalize(right), normalize(upwards)});
    frame->pitch = rotation.pitch;
    frame->yaw = rotation.yaw;
    frame->roll = rotation.roll;
    return give(place, frame->origin);
}

TwoshotStatus twoshot_yaw_to_engine(int32_t engine, double yaw, double* forward) {
    if (!isEngine(engine) || !std::isfinite(yaw)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    return give(normalize(pointIn(static_cast<Space>(engine), axesOf({.yaw = yaw}).forward)), forward);
}

TwoshotStatus twoshot_frame_to_engine(int32_t engine, const TwoshotFrame* frame, double aspect,
                                      TwoshotEngineCamera* camera) {
    if (!isEngine(engine) || !isSized(frame) || !validAspect.contains(aspect) || !isSized(camera)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const auto space = static_cast<Space>(engine);
    const Vec3 position = pointIn(space, {frame->position[0], frame->position[1], frame->position[2]});
    const glm::dquat turn = cameraTurnIn(space, {frame->pitch, frame->yaw, frame->roll});
    *camera = {.size = camera->size,
               .position = {position.x, position.y, position.z},
               .rotation = {turn.x, turn.y, turn.z, turn.w},
               .horizontal_field_of_view = frame->field_of_view,
               .vertical_field_of_view = verticalFieldOfView(frame->field_of_view, aspect),
               .near_plane = frame->near_plane * unitsPerCentimetre(space),
               .focus_distance = frame->focus_distance * unitsPerCentimetre(space)};
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_frame_from_engine(int32_t engine, const TwoshotEngineCamera* camera, double aspect,
                                        TwoshotFrame* frame) {
    const std::optional<Vec3> position = isSized(camera) ? nativePointFrom(engine, camera->position) : std::nullopt;
    if (!position || !validAspect.contains(aspect) || !isSized(frame)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const auto& [x, y, z, w] = camera->rotation;
    const Rotation rotation = nativeCameraRotation(static_cast<Space>(engine), {w, x, y, z});
    frame->pitch = rotation.pitch;
    frame->yaw = rotation.yaw;
    frame->roll = rotation.roll;
    // Converts the vertical angle by treating the screen as turned on its side.
    frame->field_of_view = camera->vertical_field_of_view == 0
                               ? camera->horizontal_field_of_view
                               : verticalFieldOfView(camera->vertical_field_of_view, 1 / aspect);
    return give(position, frame->position);
}

double twoshot_time_scale_from_engine(double engines, double games_own, double last_frames) {
    // Unreal cannot run slower than a ten-thousandth.
    constexpr double stopped = 2e-4;
    if (!(engines > stopped)) {
        return games_own * last_frames > stopped ? TWOSHOT_UNSET : games_own;
    }
    // A game need not slow down as a shot asks, so the shot's part can only be taken out of a speed that is slow.
    const bool isAllTheEngines = games_own == 1 && last_frames == 1;
    return validTimeScale.clamped(isAllTheEngines ? engines
                                                  : std::min(games_own, engines / std::max(last_frames, stopped)));
}
