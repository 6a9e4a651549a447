#include "core/capi/camera.h"

#include "core/assets/shared_settings.h"
#include "core/capi/reference_frame.h"

using namespace twoshot;

namespace {

/// The game's level, through its sweep callback. Results that make no sense are sanitized.
class GamesLevel final : public Obstacles {
public:
    GamesLevel(TwoshotSweep sweep, void* context) : m_sweep(sweep), m_context(context) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        Vec3 normal(0);
        const double fraction = m_sweep(m_context, &from.x, &to.x, radius, &normal.x);
        if (fraction >= 1 || std::isnan(fraction)) {
            return std::nullopt;
        }
        const double size = length(normal);
        return Hit{std::max(fraction, 0.0), size > timeEpsilon && std::isfinite(size) ? normal / size : Hit{}.normal};
    }

private:
    TwoshotSweep m_sweep;
    void* m_context;
};

} // namespace

TwoshotCamera::TwoshotCamera() {
    requests.reserve(preallocatedCount);
    doneRequests.reserve(preallocatedCount);
    preallocate(state);
}

TwoshotCamera* twoshot_camera_create() {
    return new TwoshotCamera;
}

void twoshot_camera_destroy(TwoshotCamera* camera) {
    delete camera;
}

TwoshotStatus twoshot_camera_copy(TwoshotCamera* camera, const TwoshotCamera* from) {
    if (!camera || !from) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    *camera = *from;
    preallocate(camera->state);
    return TWOSHOT_OK;
}

const char* twoshot_camera_get_error(const TwoshotCamera* camera) {
    return camera ? camera->reader.error().c_str() : "there is no camera";
}

TwoshotStatus twoshot_camera_set_rig(TwoshotCamera* camera, const TwoshotAsset* rig) {
    return twoshot_camera_set_slot(camera, TWOSHOT_SLOT_DEFAULT, rig);
}

TwoshotStatus twoshot_camera_set_preset(TwoshotCamera* camera, const TwoshotAsset* preset) {
    const std::optional<Preset> base = presetFrom(preset);
    if (!camera || !base) {
        return camera ? TWOSHOT_WRONG_KIND : TWOSHOT_BAD_ARGUMENT;
    }
    camera->preset = *base;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_set_preset_priority(TwoshotCamera* camera, double priority) {
    if (!camera || !validPriority.contains(priority)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->presetPriority = priority;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_set_volume(TwoshotCamera* camera, const TwoshotVolume* volume) {
    std::optional<LoadedVolume> given = volumeFrom(volume);
    if (!camera || !given) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (const auto old = std::ranges::find(camera->volumes, given->id, &LoadedVolume::id);
        old != camera->volumes.end()) {
        given->place.margin = old->place.margin;
        camera->volumes.erase(old);
    }
    camera->volumes.push_back(std::move(*given));
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_remove_volume(TwoshotCamera* camera, uint64_t id) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    std::erase_if(camera->volumes, [id](const LoadedVolume& volume) { return volume.id == id; });
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_set_volume_margin(TwoshotCamera* camera, uint64_t id, double margin) {
    if (!camera || !isUnsetOrIn(validLength, margin)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const auto volume = std::ranges::find(camera->volumes, id, &LoadedVolume::id);
    if (volume == camera->volumes.end()) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    volume->place.margin = unlessUnset(margin);
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_step(TwoshotCamera* camera, const TwoshotInput* input, double seconds,
                                  TwoshotFrame* frame) {
    std::optional<Input> world = camera ? camera->reader.read(input, camera->reference) : std::nullopt;
    if (!world || !camera->reader.require(validTime.contains(seconds), "seconds") ||
        !camera->reader.require(isSized(frame), "frame")) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const GamesLevel level(input->sweep, input->sweep_context);
    const GamesLevel props(input->sweep_props, input->sweep_context);
    const LevelInFrame levelInFrame(level, camera->reference.space);
    const LevelInFrame propsInFrame(props, camera->reference.space);
    world->props = input->sweep_props ? propsInFrame.asSeen() : nullptr;
    world->obstacles = input->sweep ? levelInFrame.asSeen() : nullptr;
    world->requests = camera->requests;
    world->volumes = camera->volumes;

    const std::uint32_t cutsBefore = camera->state.frame.cuts;
    const CameraAssets assets{camera->rig, camera->preset, camera->presetPriority};
    const Frame& result = step(assets, camera->state, *world, seconds);
    writeFrame(result, result.cuts != cutsBefore, *frame);

    camera->requests.swap(camera->doneRequests);
    camera->requests.clear();
    return TWOSHOT_OK;
}
