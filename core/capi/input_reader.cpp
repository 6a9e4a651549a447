#include "core/capi/input_reader.h"

#include "core/assets/shared_settings.h"
#include "core/capi/reference_frame.h"
#include "core/evaluator/evaluator.h"

namespace twoshot {

std::optional<Steer> steerFrom(const TwoshotInput& input) {
    constexpr Range anyAxis{-1, 1};
    if (!anyAngle.contains(input.look_right) || !anyAngle.contains(input.look_up) || !anyAxis.contains(input.zoom) ||
        !anyAxis.contains(input.pan_right) || !anyAxis.contains(input.pan_up) ||
        !std::isfinite(input.pointer[0] + input.pointer[1])) {
        return std::nullopt;
    }
    return Steer{{input.look_right, input.look_up},
                 {input.zoom, {input.pan_right, input.pan_up}, {input.pointer[0], input.pointer[1]}}};
}

InputReader::InputReader() {
    m_others.reserve(roomForEach);
    m_lockPoints.reserve(roomForEach * 4);
    m_skeletons.reserve(roomForEach + 1);
}

std::optional<Input> InputReader::read(const TwoshotInput* given, const ReferenceFrame& frame) {
    m_error.clear();
    if (!require(isSized(given), "input")) {
        return std::nullopt;
    }
    const std::optional<Actor> player = readActor(given->player);
    if (!player) {
        m_error.insert(0, "player.");
        return std::nullopt;
    }
    const std::optional<Steer> steer = steerFrom(*given);
    const std::optional<WorldView> external = viewFrom(given->external_view);
    if (!readOthers(*given) || !require(anyAspect.contains(given->aspect), "aspect") ||
        !require(steer.has_value(), "look, zoom, pan or pointer") ||
        !require(anyTimeScale.contains(given->time_scale), "time_scale") ||
        !require(anyLensOffset.contains(given->lens_offset), "lens_offset") ||
        !require(anyMotionScale.contains(given->motion_scale), "motion_scale") ||
        !require(!given->external_view || external, "external_view")) {
        return std::nullopt;
    }
    Input input{.player = *player,
                .others = m_others,
                .aspect = given->aspect,
                .look = steer->look,
                .timeScale = given->time_scale,
                .axes = steer->axes,
                .options = {given->lens_offset, given->motion_scale},
                .externalView = external ? std::optional(inFrame(frame, external->pose)) : std::nullopt,
                .reference = frame};
    input.player.position = inFrame(frame, input.player.position);
    for (Actor& other : m_others) {
        other.position = inFrame(frame, other.position);
    }
    input.player.skeleton = &m_skeletons.back();
    return input;
}

bool InputReader::require(bool isUsable, const char* member) {
    if (!isUsable && m_error.empty()) {
        m_error.append(member).append(" cannot be used");
    }
    return isUsable;
}

std::optional<Vec3> InputReader::GivenBones::offsetOf(std::string_view bone) const {
    for (std::size_t i = 0; i < m_actor->bone_count; ++i) {
        if (const TwoshotLockPoint* given = elementOf(m_actor->bones, i);
            isSized(given) && orEmpty(given->name) == bone) {
            return pointFrom(given->offset);
        }
    }
    return std::nullopt;
}

std::optional<Actor> InputReader::readActor(const TwoshotActor* given) {
    if (!require(isSized(given), "size")) {
        return std::nullopt;
    }
    const std::optional<Vec3> position = pointFrom(given->position);
    const std::optional<Preset> preset = presetFrom(given->preset);
    if (!require(position.has_value(), "position") || !require(std::isfinite(given->yaw), "yaw") ||
        !require(anyCoordinate.contains(given->frame_height), "frame_height") ||
        !require(anyCoordinate.contains(given->height), "height") ||
        !require(anyReach.contains(given->radius), "radius") || !require(anyReach.contains(given->reach), "reach") ||
        !require(anyWeight.contains(given->acquire_weight), "acquire_weight") ||
        !require(preset.has_value(), "preset") ||
        !require(anyPriority.contains(given->preset_priority), "preset_priority")) {
        return std::nullopt;
    }
    return Actor{.id = given->id,
                 .position = *position,
                 .yaw = given->yaw,
                 .frameHeight = given->frame_height,
                 .height = given->height,
                 .radius = given->radius,
                 .name = orEmpty(given->name),
                 .lockable = given->is_lockable != 0,
                 .reach = given->reach,
                 .acquireWeight = given->acquire_weight,
                 .preset = *preset,
                 .presetPriority = given->preset_priority};
}

bool InputReader::readLockPoints(const TwoshotActor& given) {
    if (!require(given.lock_point_count <= mostLockPoints, "lock_point_count")) {
        return false;
    }
    for (std::size_t i = 0; i < given.lock_point_count; ++i) {
        const TwoshotLockPoint* point = elementOf(given.lock_points, i);
        const std::optional<Vec3> offset = isSized(point) ? pointFrom(point->offset) : std::nullopt;
        if (!require(offset.has_value(), "lock_points")) {
            return false;
        }
        m_lockPoints.push_back({orEmpty(point->name), *offset});
    }
    return true;
}

bool InputReader::readOthers(const TwoshotInput& given) {
    m_others.clear();
    m_lockPoints.clear();
    m_skeletons.clear();
    for (std::size_t i = 0; i < given.other_count; ++i) {
        const TwoshotActor* other = elementOf(given.others, i);
        std::optional<Actor> actor = readActor(other);
        if (!actor || !readLockPoints(*other)) {
            m_error.insert(0, "others[" + std::to_string(i) + "].");
            return false;
        }
        m_others.push_back(std::move(*actor));
        m_skeletons.emplace_back(other);
    }
    m_skeletons.emplace_back(given.player);

    // Only now have the lists stopped moving.
    std::span<const ActorPoint> rest = m_lockPoints;
    for (std::size_t i = 0; i < m_others.size(); ++i) {
        m_others[i].skeleton = &m_skeletons[i];
        m_others[i].lockPoints = rest.first(elementOf(given.others, i)->lock_point_count);
        rest = rest.subspan(m_others[i].lockPoints.size());
    }
    return true;
}

} // namespace twoshot
