#include "core/capi/camera.h"
#include "core/fight/replay/setup.h"

using namespace twoshot;

struct TwoshotSetup {
    const TwoshotAsset* find(const std::string& name) const { return twoshot_library_find(&library, name.c_str()); }

    const TwoshotLibrary& library;
    Fight fight;
    /// By actor.
    std::vector<std::vector<TwoshotLockPoint>> lockPoints = {};
};

namespace {

constexpr std::uint64_t firstSetupVolume = ~std::uint64_t{0xffff};

void checkNames(const Asset& setup, const TwoshotLibrary& library, Issues& issues) {
    for (const auto& [pointer, kind, name] : referencesOf(setup)) {
        if (const TwoshotAsset* found = twoshot_library_find(&library, name.c_str());
            !found || kindOf(*found->asset) != kind) {
            issues.push_back(missingFromLibrary(pointer, name));
        }
    }
}

std::optional<std::size_t> actorCalled(const TwoshotSetup* setup, const char* name) {
    return setup && name ? actorIndex(setup->fight, name) : std::nullopt;
}

} // namespace

TwoshotStatus twoshot_setup_load(const TwoshotLibrary* library, const void* bytes, size_t byte_count, const char* name,
                                 TwoshotSetup** setup, char* message, size_t message_size) {
    report({}, name, message, message_size);
    if (!library || !setup || (!bytes && byte_count > 0)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    *setup = nullptr;
    ParsedAsset parsed = parseSetup({static_cast<const char*>(bytes), byte_count});
    if (parsed.asset) {
        checkNames(*parsed.asset, *library, parsed.issues);
    }
    report(parsed.issues, name, message, message_size);
    if (firstError(parsed.issues)) {
        return TWOSHOT_BAD_ASSET;
    }
    *setup = new TwoshotSetup{*library, std::get<Fight>(std::move(*parsed.asset))};
    for (const FightActor& actor : (*setup)->fight.actors) {
        std::vector<TwoshotLockPoint>& points = (*setup)->lockPoints.emplace_back();
        for (const LockPoint& point : actor.lockPoints) {
            points.push_back(lockPointOf(point.name, point.offset));
        }
    }
    return TWOSHOT_OK;
}

void twoshot_setup_destroy(TwoshotSetup* setup) {
    delete setup;
}

const char* twoshot_setup_get_actor_name(const TwoshotSetup* setup, uint32_t index) {
    return setup && index < setup->fight.actors.size() ? setup->fight.actors[index].id.c_str() : nullptr;
}

TwoshotStatus twoshot_setup_get_actor(const TwoshotSetup* setup, const char* name, TwoshotActor* actor) {
    const std::optional<std::size_t> index = actorCalled(setup, name);
    if (!index || !isSized(actor)) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    const FightActor& authored = setup->fight.actors[*index];
    actor->frame_height = authored.frameHeight;
    actor->height = authored.height;
    actor->radius = authored.radius;
    actor->is_lockable = authored.lockable ? 1 : 0;
    actor->lock_point_count = static_cast<uint32_t>(authored.lockPoints.size());
    actor->lock_points = setup->lockPoints[*index].data();
    actor->reach = authored.reach;
    actor->acquire_weight = authored.acquireWeight;
    actor->preset = setup->find(authored.preset);
    actor->preset_priority = authored.presetPriority;
    return TWOSHOT_OK;
}

const char* twoshot_setup_get_bone(const TwoshotSetup* setup, const char* name, uint32_t point) {
    const std::optional<std::size_t> index = actorCalled(setup, name);
    if (!index || point > setup->lockPoints[*index].size()) {
        return nullptr;
    }
    const FightActor& actor = setup->fight.actors[*index];
    const std::string& bone = point == 0 ? actor.frameBone : actor.lockPoints[point - 1].bone;
    return bone.empty() ? nullptr : bone.c_str();
}

TwoshotStatus twoshot_camera_use_setup(TwoshotCamera* camera, const TwoshotSetup* setup) {
    if (!camera) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    std::erase_if(camera->volumes, [](const LoadedVolume& volume) { return volume.id >= firstSetupVolume; });
    if (!setup) {
        return TWOSHOT_OK;
    }
    // Loading has checked each asset's kind, and a library never changes one.
    const Fight& fight = setup->fight;
    for (std::uint64_t id = firstSetupVolume; const Volume& volume : fight.volumes) {
        camera->volumes.push_back(
            {id++, volume, *presetFrom(setup->find(volume.preset)), *rigFrom(setup->find(volume.view)), true});
    }
    if (!fight.lockOn.empty()) {
        camera->preset = *presetFrom(setup->find(fight.lockOn));
        camera->presetPriority = fight.lockOnPriority;
    }
    return fight.rig.empty() ? TWOSHOT_OK : twoshot_camera_set_rig(camera, setup->find(fight.rig));
}
