#include "core/assets/shared_settings.h"
#include "core/capi/camera.h"

using namespace twoshot;

namespace {

static_assert(TWOSHOT_VIEW_TOP_DOWN == static_cast<int>(ViewKind::TopDown));
static_assert(TWOSHOT_SOURCE_GAMEPLAY == static_cast<int>(ViewSource::Gameplay));
static_assert(TWOSHOT_SLOT_DEFAULT == static_cast<int>(RigSlot::Default));
static_assert(TWOSHOT_RIGHT == static_cast<int>(Shoulder::Right));
static_assert(TWOSHOT_PRIORITY_DEFAULT_VIEW == static_cast<int>(priority::defaultView) &&
              TWOSHOT_PRIORITY_GAMEPLAY == static_cast<int>(priority::gameplay));

constexpr Range validFraction{0, 1};
constexpr Range validSteps{-16, 16};

TwoshotStatus control(TwoshotCamera* camera, bool isUsable, const ViewControl& control) {
    return isUsable ? ask(camera, {control}) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus cue(TwoshotCamera* camera, ModifierKind kind, double amount) {
    return validFraction.contains(amount) ? ask(camera, {CueModifiers{kind, amount}}) : TWOSHOT_BAD_ARGUMENT;
}

const char* setterOf(const RigReport& report, Layered value) {
    const auto top =
        std::ranges::find_if(report.layers.rbegin(), report.layers.rend(), [value](const LayerReport& layer) {
            return layer.changes[static_cast<std::size_t>(value)];
        });
    return top == report.layers.rend() ? nullptr : top->label.text();
}

} // namespace

TwoshotStatus twoshot_camera_set_slot(TwoshotCamera* camera, int32_t slot, const TwoshotAsset* rig) {
    if (!camera || slot < TWOSHOT_SLOT_WEAPON || slot > TWOSHOT_SLOT_DEFAULT) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<LoadedRig> loaded = rigFrom(rig);
    if (!loaded) {
        return TWOSHOT_WRONG_KIND;
    }
    if (slot != TWOSHOT_SLOT_DEFAULT) {
        return ask(camera, {SetRig{static_cast<RigSlot>(slot), *loaded}});
    }
    camera->rig = *loaded;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_show_view(TwoshotCamera* camera, const TwoshotAsset* rig,
                                       const TwoshotViewOptions* options, uint64_t* handle) {
    if (!camera || !rig || (options && !isSized(options))) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const TwoshotViewOptions given = options ? *options : twoshot_default_view_options();
    if (!isUnsetOrIn(validPriority, given.priority) || !isUnsetOrIn(validTime, given.blend_time) ||
        !isUnsetOrIn(validTime, given.duration)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<LoadedRig> view = rigFrom(rig);
    return view ? begin(*camera,
                        {ShowView{camera->lastHandle + 1, *view, unlessUnset(given.priority),
                                  unlessUnset(given.blend_time), unlessUnset(given.duration), idAt(given.subject)}},
                        handle)
                : TWOSHOT_WRONG_KIND;
}

TwoshotStatus twoshot_camera_swap_shoulder(TwoshotCamera* camera) {
    return control(camera, true, SetShoulder{});
}

TwoshotStatus twoshot_camera_set_shoulder(TwoshotCamera* camera, int32_t side) {
    return control(camera, side == TWOSHOT_LEFT || side == TWOSHOT_RIGHT, SetShoulder{static_cast<Shoulder>(side)});
}

TwoshotStatus twoshot_camera_set_soft_target(TwoshotCamera* camera, const uint64_t* target) {
    return ask(camera, {PickSoftTarget{idAt(target)}});
}

TwoshotStatus twoshot_camera_turn_view(TwoshotCamera* camera, int32_t steps) {
    return control(camera, validSteps.contains(steps), TurnView{steps});
}

TwoshotStatus twoshot_camera_step_zoom(TwoshotCamera* camera, int32_t steps) {
    return control(camera, validSteps.contains(steps), StepZoom{steps});
}

TwoshotStatus twoshot_camera_reset_pan(TwoshotCamera* camera) {
    return control(camera, true, ResetPan{});
}

TwoshotStatus twoshot_camera_ride_rail(TwoshotCamera* camera, double place) {
    return control(camera, isUnsetOrIn(validFraction, place), RideRail{unlessUnset(place)});
}

TwoshotStatus twoshot_camera_add_trauma(TwoshotCamera* camera, double trauma) {
    return cue(camera, ModifierKind::Shake, trauma);
}

TwoshotStatus twoshot_camera_recoil(TwoshotCamera* camera, double strength) {
    return cue(camera, ModifierKind::Recoil, strength);
}

TwoshotStatus twoshot_camera_set_zoom(TwoshotCamera* camera, double amount) {
    return cue(camera, ModifierKind::Zoom, amount);
}

TwoshotStatus twoshot_camera_get_rig(const TwoshotCamera* camera, TwoshotRigReport* report) {
    if (!camera || !isSized(report)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const RigReport& source = camera->state.frame.rig;
    const Rig& rig = source.activeView.rig.settings();
    const Vec3& socket = source.values.socketOffset;
    *report = {.size = report->size,
               .view = static_cast<int32_t>(rig.view),
               .source = static_cast<int32_t>(source.activeView.source),
               .shoulder = static_cast<int32_t>(source.shoulder),
               .id = source.activeView.id,
               .priority = source.activeView.priority,
               .arm_length = source.values.armLength,
               .socket_offset = {socket.x, socket.y, socket.z},
               .tilt = source.values.tilt,
               .field_of_view = source.values.fieldOfView,
               .position_lag_speed = rig.thirdPerson.positionLagSpeed,
               .rotation_lag_speed = rig.thirdPerson.rotationLagSpeed,
               .subject = {source.subject.x, source.subject.y, source.subject.z},
               .arm_length_set_by = setterOf(source, Layered::Arm),
               .socket_offset_set_by = setterOf(source, Layered::Socket),
               .tilt_set_by = setterOf(source, Layered::Tilt),
               .field_of_view_set_by = setterOf(source, Layered::Lens),
               .lock_frames = source.lockHasCamera ? 1 : 0,
               .is_blending = source.isBlending ? 1 : 0,
               .is_idle = source.isIdle ? 1 : 0};
    return TWOSHOT_OK;
}
