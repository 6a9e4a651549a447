#include "core/capi/camera.h"

#include "core/assets/shared_settings.h"

using namespace twoshot;

namespace {

/// The game's level, through its callback. An answer that makes no sense is made safe, not trusted.
class GamesLevel final : public Obstacles {
public:
    explicit GamesLevel(const TwoshotInput& input) : m_input(input) {}

    std::optional<Hit> sweep(const Vec3& from, const Vec3& to, double radius) const override {
        Vec3 normal(0);
        const double share = m_input.sweep(m_input.sweep_context, &from.x, &to.x, radius, &normal.x);
        if (share >= 1 || std::isnan(share)) {
            return std::nullopt;
        }
        const double size = length(normal);
        return Hit{std::max(share, 0.0), size > instant && std::isfinite(size) ? normal / size : Hit{}.normal};
    }

private:
    const TwoshotInput& m_input;
};

} // namespace

TwoshotCamera* twoshot_camera_create() {
    return new TwoshotCamera;
}

void twoshot_camera_destroy(TwoshotCamera* camera) {
    delete camera;
}

TwoshotStatus twoshot_camera_set_rig(TwoshotCamera* camera, const TwoshotAsset* rig) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (rig && !std::holds_alternative<Rig>(*rig->asset)) {
        return TWOSHOT_WRONG_KIND;
    }
    camera->rig = rig ? rig->asset : nullptr;
    return TWOSHOT_OK;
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
    if (!camera || !anyPriority.contains(priority)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->presetPriority = priority;
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_set_volume(TwoshotCamera* camera, const TwoshotVolume* volume) {
    std::optional<PresetVolume> given = volumeFrom(volume);
    if (!camera || !given) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    twoshot_camera_remove_volume(camera, given->id);
    camera->volumes.push_back(std::move(*given));
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_remove_volume(TwoshotCamera* camera, uint64_t id) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    std::erase_if(camera->volumes, [id](const PresetVolume& volume) { return volume.id == id; });
    return TWOSHOT_OK;
}

TwoshotStatus twoshot_camera_step(TwoshotCamera* camera, const TwoshotInput* input, double seconds,
                                  TwoshotFrame* frame) {
    std::optional<Input> world = camera ? inputFrom(input, camera->cast) : std::nullopt;
    if (!world || !anyTime.contains(seconds) || !isSized(frame)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const GamesLevel level(*input);
    world->obstacles = input->sweep ? &level : nullptr;
    world->requests = camera->requests;
    world->volumes = camera->volumes;
    const Rig* rig = std::get_if<Rig>(camera->rig.get());
    const std::uint32_t cutsBefore = camera->state.frame.cuts;
    const Frame& result =
        step({rig ? *rig : camera->defaultRig, camera->preset, camera->presetPriority}, camera->state, *world, seconds);
    writeFrame(result, result.cuts != cutsBefore, *frame);

    camera->requests.clear();
    return TWOSHOT_OK;
}
