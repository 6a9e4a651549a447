#include "core/capi/conversion.h"

#include "core/assets/shared_settings.h"

namespace twoshot {

static_assert(TWOSHOT_LETTING_GO == static_cast<int>(LockPhase::LettingGo));
static_assert(TWOSHOT_GAVE_MAX_ARM_LENGTH == 1U << static_cast<unsigned>(Cause::MaxArmLength));

std::optional<Vec3> pointFrom(const double* coordinates) {
    const auto isCoordinate = [](double value) { return anyCoordinate.contains(value); };
    if (!coordinates || !std::ranges::all_of(std::span(coordinates, 3), isCoordinate)) {
        return std::nullopt;
    }
    return Vec3(coordinates[0], coordinates[1], coordinates[2]);
}

std::optional<Actor> actorFrom(const TwoshotActor* actor) {
    if (!isSized(actor) || !std::isfinite(actor->yaw) || !anyCoordinate.contains(actor->frame_height)) {
        return std::nullopt;
    }
    const std::optional<Vec3> position = pointFrom(actor->position);
    return position ? std::optional(Actor{actor->id, *position, actor->yaw, actor->frame_height}) : std::nullopt;
}

std::optional<Input> inputFrom(const TwoshotInput* input, std::vector<Actor>& others) {
    if (!isSized(input) || !anyAspect.contains(input->aspect) || !anyAngle.contains(input->look_right) ||
        !anyAngle.contains(input->look_up)) {
        return std::nullopt;
    }
    others.clear();
    // The caller's array has the caller's stride, which is not ours once the struct has grown.
    const auto* bytes = reinterpret_cast<const char*>(input->others);
    for (std::uint32_t i = 0; i < input->other_count; ++i) {
        const std::optional<Actor> actor = actorFrom(reinterpret_cast<const TwoshotActor*>(bytes));
        if (!actor) {
            return std::nullopt;
        }
        others.push_back(*actor);
        bytes += input->others->size;
    }
    const std::optional<Actor> player = actorFrom(input->player);
    if (!player) {
        return std::nullopt;
    }
    return Input{
        .player = *player, .others = others, .aspect = input->aspect, .look = {input->look_right, input->look_up}};
}

std::optional<PlayShot> playShotFrom(const Shot& shot, const TwoshotShotOptions* options) {
    if (!isSized(options) || !anyTime.contains(options->blend_in) || !anyTime.contains(options->blend_out) ||
        options->play_rate <= 0 || !std::isfinite(options->play_rate)) {
        return std::nullopt;
    }
    return PlayShot{&shot, options->blend_in, options->blend_out, options->play_rate, options->holds_last_key != 0};
}

void writeFrame(const Frame& frame, bool cut, TwoshotFrame& out) {
    const auto& [position, rotation, fieldOfView] = frame.camera.pose;
    std::uint32_t gave = 0;
    for (const Cause cause : causes) {
        gave |= frame.gave.amount(cause) > 0 ? 1U << static_cast<unsigned>(cause) : 0U;
    }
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
           .gave = gave,
           .shows_shot = frame.showsShot ? 1 : 0,
           .cut = cut ? 1 : 0};
}

} // namespace twoshot
