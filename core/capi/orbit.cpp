#include "core/evaluator/rig/orbit.h"

#include "core/capi/conversion.h"

using namespace twoshot;

static_assert(TWOSHOT_ORBIT_TIME_REVERSED == 1U << static_cast<unsigned>(OrbitIssue::TimeReversed));

TwoshotStatus twoshot_orbit_step(const TwoshotOrbitLimits* limits, const TwoshotOrbitInput* input,
                                 TwoshotOrbit* orbit) {
    if (!isSized(limits) || !isSized(input) || !isSized(orbit)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const OrbitResult result = stepOrbit(
        {.pitch = {limits->min_pitch, limits->max_pitch},
         .distance = {limits->min_distance, limits->max_distance},
         .yaw = limits->limits_yaw != 0 ? std::optional(Range{limits->min_yaw, limits->max_yaw}) : std::nullopt,
         .sensitivity = {limits->yaw_sensitivity, limits->pitch_sensitivity},
         .zoomSpeed = limits->zoom_speed,
         .heightOffset = limits->height_offset,
         .sideOffset = limits->side_offset,
         .fieldOfView = limits->field_of_view,
         .mode = {limits->id ? limits->id : OrbitMode{}.id, limits->priority, limits->is_active != 0,
                  limits->blend_time}},
        {input->yaw, input->pitch, input->distance},
        {{input->target[0], input->target[1], input->target[2]},
         {input->look_right, input->look_up},
         input->zoom,
         input->seconds});
    if (!result.pose) {
        orbit->issues = result.issues;
        orbit->culprit = result.culprit;
        return TWOSHOT_BAD_ARGUMENT;
    }
    const auto& [state, pivot, arm, camera] = *result.pose;
    *orbit = {.size = orbit->size,
              .issues = result.issues,
              .culprit = result.culprit,
              .yaw = state.yaw,
              .pitch = state.pitch,
              .distance = state.distance,
              .pivot = {pivot.x, pivot.y, pivot.z},
              .position = {camera.position.x, camera.position.y, camera.position.z},
              .arm = {arm.x, arm.y, arm.z},
              .field_of_view = camera.fieldOfView,
              .id = result.mode.id,
              .priority = result.mode.priority,
              .blend_time = result.mode.blendTime,
              .is_active = result.mode.isActive ? 1 : 0};
    return TWOSHOT_OK;
}
