#include "core/assets/shared_settings.h"
#include "core/capi/camera.h"
#include "core/capi/reference_frame.h"
#include "core/settings/checking.h"

using namespace twoshot;

namespace {

static_assert(TWOSHOT_CHANGE_SCALE == static_cast<int>(ChangeMode::Scale) + 1);
static_assert(TWOSHOT_CURVE_CUSTOM == static_cast<int>(LayerCurve::Custom));

constexpr Text unusable = uiText("Runtime", "this value cannot be used");
constexpr Range validActionRate{0, validPlayRate.max};

void require(bool holds, const std::string& pointer, Issues& issues, Text complaint = unusable) {
    if (!holds) {
        issues.push_back(errorAt(pointer, complaint));
    }
}

template <Layered Which, class Value>
void readChange(ValueChange<Which>& change, int32_t mode, const Value& value, const char* pointer, Issues& issues) {
    require(mode >= TWOSHOT_CHANGE_NONE && mode <= TWOSHOT_CHANGE_SCALE, pointer, issues);
    if (mode > TWOSHOT_CHANGE_NONE && mode <= TWOSHOT_CHANGE_SCALE) {
        change = {true, static_cast<ChangeMode>(mode - 1), value};
    }
}

/// Its issues name settings as a state's do in a file.
std::shared_ptr<const RigLayer> layerFrom(const TwoshotLayer& given, const std::string& pointer, Issues& all) {
    constexpr uint32_t maxPoints = 64;
    Issues issues;
    RigLayer layer{given.label ? given.label : "", given.priority, given.blend_in, given.blend_out,
                   static_cast<LayerCurve>(given.curve)};
    require(given.curve >= 0 && given.curve <= TWOSHOT_CURVE_CUSTOM, "/curve", issues);
    require(given.curve_point_count <= (given.curve_points ? maxPoints : 0), "/customCurve", issues);
    for (std::size_t i = 0; issues.empty() && given.curve_points && i < given.curve_point_count; ++i) {
        layer.customCurve.push_back({given.curve_points[2 * i], given.curve_points[2 * i + 1]});
    }
    const double* socket = given.socket_offset;
    readChange(layer.armLength, given.arm_length_mode, given.arm_length, "/armLength/mode", issues);
    readChange(layer.socketOffset, given.socket_offset_mode, Vec3(socket[0], socket[1], socket[2]),
               "/socketOffset/mode", issues);
    readChange(layer.tilt, given.tilt_mode, given.tilt, "/tilt/mode", issues);
    readChange(layer.fieldOfView, given.field_of_view_mode, given.field_of_view, "/fieldOfView/mode", issues);
    checkRecord(layer, issues);
    checkLayer(layer, "", issues);
    for (const Issue& issue : issues) {
        all.push_back({issue.severity, pointer + issue.pointer, issue.message});
    }
    return std::make_shared<RigLayer>(std::move(layer));
}

ActionRole roleFrom(const TwoshotActionRole& given, const std::string& pointer, Issues& issues) {
    constexpr Text wrongKind = uiText("Runtime", "this is the wrong kind of asset");
    const std::optional<Vec3> offset = pointFrom(given.look_offset);
    ActionRole role{given.name ? given.name : "",
                    given.actor,
                    given.auto_view ? sharedAs<AutoView>(*given.auto_view) : nullptr,
                    idAt(given.focus),
                    {given.shot ? playedShotOf(*given.shot) : nullptr, given.shot_start, idAt(given.placed_on),
                     given.looks_at ? std::optional(ShotLook{*given.looks_at, offset.value_or(Vec3(0))}) : std::nullopt,
                     given.shot_priority, given.shot_blend_in, given.shot_blend_out,
                     given.shot ? given.shot->namedShot : nullptr},
                    isSized(given.layer) ? layerFrom(*given.layer, pointer + "/layer", issues) : nullptr};
    require(!given.auto_view || role.autoView, pointer + "/auto_view", issues, wrongKind);
    require(!given.shot || role.shot.shot, pointer + "/shot", issues, wrongKind);
    require(!given.layer || role.layer, pointer + "/layer", issues);
    require(offset.has_value(), pointer + "/look_offset", issues);
    require(validTime.contains(given.shot_start), pointer + "/shot_start", issues);
    require(validPriority.contains(given.shot_priority), pointer + "/shot_priority", issues);
    require(validTime.contains(given.shot_blend_in), pointer + "/shot_blend_in", issues);
    require(validTime.contains(given.shot_blend_out), pointer + "/shot_blend_out", issues);
    return role;
}

TwoshotStatus setTag(TwoshotCamera* camera, const char* tag, bool isHeld) {
    return tag && isTag(tag) ? ask(camera, {SetTag{tag, isHeld}}) : TWOSHOT_BAD_ARGUMENT;
}

} // namespace

TwoshotStatus twoshot_camera_add_tag(TwoshotCamera* camera, const char* tag) {
    return setTag(camera, tag, true);
}

TwoshotStatus twoshot_camera_remove_tag(TwoshotCamera* camera, const char* tag) {
    return setTag(camera, tag, false);
}

TwoshotStatus twoshot_camera_push_layer(TwoshotCamera* camera, const TwoshotLayer* layer, const uint64_t* owner,
                                        uint64_t* handle, char* message, size_t message_size) {
    report({}, nullptr, message, message_size);
    if (!camera || !isSized(layer)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    Issues issues;
    require(owner != nullptr, "/owner", issues, uiText("Runtime", "a layer needs an owner"));
    const PushLayer push{camera->lastHandle + 1, layerFrom(*layer, "", issues), idAt(owner).value_or(0)};
    report(issues, nullptr, message, message_size);
    return firstError(issues) ? TWOSHOT_BAD_ARGUMENT : begin(*camera, {push}, handle);
}

TwoshotStatus twoshot_camera_begin_action(TwoshotCamera* camera, const TwoshotAction* action, uint64_t* handle,
                                          char* message, size_t message_size) {
    report({}, nullptr, message, message_size);
    if (!camera || !isSized(action)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    Issues issues;
    const std::optional<Vec3> anchor = pointFrom(action->anchor);
    require(anchor.has_value(), "/anchor", issues);
    require(validAngle.contains(action->anchor_yaw), "/anchor_yaw", issues);
    require(validActionRate.contains(action->play_rate), "/play_rate", issues);
    require(action->role_count <= maxRoles, "/role_count", issues);
    std::vector<ActionRole> roles;
    for (std::size_t i = 0; i < action->role_count && !firstError(issues); ++i) {
        const TwoshotActionRole* role = elementOf(action->roles, i);
        require(isSized(role), childPointer("/roles", i), issues);
        if (isSized(role)) {
            roles.push_back(roleFrom(*role, childPointer("/roles", i), issues));
        }
    }
    report(issues, nullptr, message, message_size);
    const BeginAction request{camera->lastHandle + 1, inFrame(camera->reference, anchor.value_or(Vec3(0))),
                              action->anchor_yaw, action->play_rate, ActionCast(std::move(roles))};
    return firstError(issues) ? TWOSHOT_BAD_ARGUMENT : begin(*camera, {request}, handle);
}

TwoshotStatus twoshot_camera_set_action_clock(TwoshotCamera* camera, uint64_t handle, double time, double play_rate) {
    return validTime.contains(time) && validActionRate.contains(play_rate)
               ? ask(camera, {SetActionClock{handle, time, play_rate}})
               : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_end_role(TwoshotCamera* camera, uint64_t handle, uint64_t actor) {
    return ask(camera, {End{handle, actor}});
}
