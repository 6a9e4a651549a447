#include "core/assets/shared_settings.h"
#include "core/capi/camera.h"
#include "core/capi/reference_frame.h"

using namespace twoshot;

static_assert(TWOSHOT_REAL_TIME == static_cast<int>(Clock::Real));
static_assert(TWOSHOT_FAULT_MISSING_BONE == static_cast<int>(ShotFault::MissingBone));
static_assert(TWOSHOT_PRIORITY_SHOT == static_cast<int>(priority::shot) &&
              TWOSHOT_PRIORITY_OVERRIDE == static_cast<int>(priority::overriding));

namespace {

bool isClock(int32_t clock) {
    return clock == TWOSHOT_GAME_TIME || clock == TWOSHOT_REAL_TIME;
}

/// Both kinds of options have these members.
template <class Options>
std::optional<Takeover> takeoverFrom(const Options& options, Handle handle) {
    if (!validPriority.contains(options.priority) || !validTime.contains(options.blend_in) ||
        !validTime.contains(options.blend_out) || !isClock(options.blend_clock)) {
        return std::nullopt;
    }
    return Takeover{handle,
                    options.priority,
                    options.blend_in,
                    options.blend_out,
                    static_cast<Clock>(options.blend_clock),
                    options.avoids_walls != 0,
                    idAt(options.source)};
}

std::shared_ptr<const std::vector<RoleBinding>> rolesFrom(const TwoshotShotOptions& options) {
    auto roles = std::make_shared<std::vector<RoleBinding>>();
    for (std::size_t i = 0; i < options.role_count; ++i) {
        const TwoshotRole* role = elementOf(options.roles, i);
        if (!isSized(role) || !role->name) {
            return nullptr;
        }
        roles->push_back({role->name, role->actor});
    }
    return roles;
}

std::optional<WorldView> viewFor(const TwoshotCamera* camera, const TwoshotView* view) {
    const std::optional<WorldView> shown = camera ? viewFrom(view) : std::nullopt;
    return shown ? std::optional(WorldView{inFrame(camera->reference, shown->pose), shown->focus}) : std::nullopt;
}

std::optional<PlayShot> playShotFrom(const std::shared_ptr<const Shot>& shot, const TwoshotShotOptions& options,
                                     Handle handle) {
    const std::optional<Takeover> takeover = takeoverFrom(options, handle);
    const std::optional<Vec3> position = pointFrom(options.reference_position);
    const std::optional<Rotation> rotation =
        rotationFrom(options.reference_pitch, options.reference_yaw, options.reference_roll);
    auto roles = rolesFrom(options);
    if (!takeover || !position || !rotation || !roles || !isClock(options.clock) || options.play_rate <= 0 ||
        !std::isfinite(options.play_rate)) {
        return std::nullopt;
    }
    return PlayShot{.shot = shot,
                    .takeover = *takeover,
                    .playRate = options.play_rate,
                    .clock = static_cast<Clock>(options.clock),
                    .holdsLastKey = options.holds_last_key != 0,
                    .endsOnGameplay = options.ends_on_gameplay != 0,
                    .isMirrored = options.is_mirrored != 0,
                    .reference = {idAt(options.reference_actor), options.follows_actor != 0, *position, *rotation},
                    .roles = std::move(roles),
                    .withoutLastPose = options.ends_on_gameplay != 0 ? withoutItsLastPose(*shot) : nullptr};
}

} // namespace

TwoshotStatus twoshot_camera_play_shot(TwoshotCamera* camera, const TwoshotAsset* shot,
                                       const TwoshotShotOptions* options, uint64_t* handle) {
    if (!camera || !shot || (options && !isSized(options))) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (!sharedAs<Shot>(*shot)) {
        return TWOSHOT_WRONG_KIND;
    }
    std::optional<PlayShot> request =
        playShotFrom(playedShotOf(*shot), options ? *options : twoshot_shot_options_of(shot), camera->lastHandle + 1);
    if (!request) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    request->fallback = shot->namedShot;
    if (ShotReference& reference = request->reference; !reference.actor) {
        const Pose origin = inFrame(camera->reference, Pose{reference.position, reference.rotation});
        reference = {.position = origin.position, .rotation = origin.rotation};
    }
    return begin(*camera, {*request}, handle);
}

TwoshotStatus twoshot_camera_begin_override(TwoshotCamera* camera, const TwoshotView* view,
                                            const TwoshotOverrideOptions* options, uint64_t* handle) {
    if (!camera || !handle || (options && !isSized(options))) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const std::optional<WorldView> shown = viewFor(camera, view);
    const std::optional<Takeover> takeover =
        takeoverFrom(options ? *options : twoshot_default_override_options(), camera->lastHandle + 1);
    return shown && takeover ? begin(*camera, {BeginOverride{*shown, *takeover}}, handle) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_move_override(TwoshotCamera* camera, uint64_t handle, const TwoshotView* view) {
    const std::optional<WorldView> shown = viewFor(camera, view);
    return shown ? ask(camera, {MoveOverride{handle, *shown}}) : TWOSHOT_BAD_ARGUMENT;
}

TwoshotStatus twoshot_camera_end(TwoshotCamera* camera, uint64_t handle) {
    return ask(camera, {End{handle}});
}

TwoshotStatus twoshot_camera_skip_shot(TwoshotCamera* camera, uint64_t handle) {
    return ask(camera, {EndShot{handle == 0 ? std::nullopt : std::optional<Handle>(handle), true}});
}

TwoshotStatus twoshot_camera_end_shots(TwoshotCamera* camera) {
    return ask(camera, {EndShot{}});
}
