#include "core/evaluator/rig/orbit.h"

#include "core/base/angles.h"
#include "core/evaluator/types/effective_rig.h"

namespace twoshot {
namespace {

void note(OrbitResult& result, OrbitIssue issue, bool arises) {
    result.issues |= arises ? 1U << static_cast<unsigned>(issue) : 0U;
}

void block(OrbitResult& result, OrbitIssue issue, bool arises, const char* culprit) {
    result.culprit = arises && result.issues == 0 ? culprit : result.culprit;
    note(result, issue, arises);
}

void checkInputs(OrbitResult& result, const OrbitLimits& limits, const OrbitState& state, const OrbitInput& input) {
    const Range yaws = limits.yaw.value_or(Range{});
    const std::initializer_list<std::pair<const char*, double>> numbers{
        {"min_pitch", limits.pitch.min},
        {"max_pitch", limits.pitch.max},
        {"min_distance", limits.distance.min},
        {"max_distance", limits.distance.max},
        {"min_yaw", yaws.min},
        {"max_yaw", yaws.max},
        {"yaw_sensitivity", limits.sensitivity.x},
        {"pitch_sensitivity", limits.sensitivity.y},
        {"zoom_speed", limits.zoomSpeed},
        {"height_offset", limits.heightOffset},
        {"side_offset", limits.sideOffset},
        {"field_of_view", limits.fieldOfView},
        {"priority", limits.mode.priority},
        {"blend_time", limits.mode.blendTime},
        {"yaw", state.yaw},
        {"pitch", state.pitch},
        {"distance", state.distance},
        {"target", input.target.x + input.target.y + input.target.z},
        {"look_right", input.look.x},
        {"look_up", input.look.y},
        {"zoom", input.zoom},
        {"seconds", input.seconds}};
    // A number also counts as not finite if a product of three like it would overflow.
    constexpr double largest = 1e100;
    for (const auto& [name, number] : numbers) {
        block(result, OrbitIssue::NotFinite, !Range{-largest, largest}.contains(number), name);
    }
    block(result, OrbitIssue::RangeReversed, limits.pitch.min > limits.pitch.max, "min_pitch");
    block(result, OrbitIssue::RangeReversed, limits.distance.min > limits.distance.max, "min_distance");
    block(result, OrbitIssue::RangeReversed, yaws.min > yaws.max, "min_yaw");
    block(result, OrbitIssue::TimeReversed, input.seconds < 0, "seconds");
}

} // namespace

OrbitResult stepOrbit(const OrbitLimits& limits, const OrbitState& state, const OrbitInput& input) {
    OrbitResult result{.mode = limits.mode};
    checkInputs(result, limits, state, input);
    if (result.issues != 0) {
        return result;
    }

    const Range yaws = limits.yaw.value_or(Range{});
    const Vec2 turn = input.look * limits.sensitivity * input.seconds;
    const double yaw = unwrapNear(state.yaw, (yaws.min + yaws.max) / 2) + turn.x;
    const double pitch = state.pitch + turn.y;
    const double distance = state.distance - input.zoom * limits.zoomSpeed * input.seconds;
    const Vec3 pivot = input.target + Vec3(0, 0, limits.heightOffset);

    note(result, OrbitIssue::YawAtBound, limits.yaw && !yaws.contains(yaw));
    note(result, OrbitIssue::PitchAtBound, !limits.pitch.contains(pitch));
    note(result, OrbitIssue::DistanceAtBound, !limits.distance.contains(distance));
    const OrbitState next{wrapDegrees(limits.yaw ? yaws.clamped(yaw) : yaw), limits.pitch.clamped(pitch),
                          limits.distance.clamped(distance)};
    const Rotation heading{next.pitch, next.yaw};
    const Vec3 position = endOfArm(pivot, heading, next.distance, {0, limits.sideOffset, 0});
    result.pose = {next, pivot, position - pivot, {position, heading, limits.fieldOfView}};
    return result;
}

} // namespace twoshot
