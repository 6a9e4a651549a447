#include "core/editing/fight/casting.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/editing/fight/clip_names.h"
#include "core/fight/figures/appearance.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

#include <cctype>

namespace twoshot {

namespace {

/// An asset pack's character often holds every weapon at once. One to a hand is kept.
std::vector<HiddenPart> spareItemsOf(const StageModel& staged) {
    const Model& model = staged.model;
    std::vector<HiddenPart> spares;
    for (const HumanBone bone : {HumanBone::LeftHand, HumanBone::RightHand}) {
        // Without a skin, the parts on a hand are its fingers.
        const bool isSkinned = std::ranges::any_of(model.vertices, &ModelVertex::isSkinned);
        const HumanBones::Node hand = isSkinned ? staged.guessedBones[bone] : std::nullopt;
        std::vector<ModelPart> held;
        std::ranges::copy_if(model.parts, std::back_inserter(held), [&](const ModelPart& part) {
            return hand && part.node != *hand && isUnder(model, part.node, *hand);
        });
        std::ranges::stable_partition(
            held, [](const ModelPart& part) { return std::ranges::count(wordsOfName(part.name), "offhand") == 0; });
        for (const ModelPart& part : held) {
            if (part.node != held.front().node &&
                model.nodes[part.node].parent == model.nodes[held.front().node].parent) {
                spares.push_back({part.name});
            }
        }
    }
    return spares;
}

} // namespace

bool looksLikeCharacter(const Model& model) {
    return std::ranges::any_of(model.vertices, &ModelVertex::isSkinned) || (!model.hasMesh() && model.cameras.empty());
}

bool looksLikeClipFile(const Model& model) {
    return looksLikeCharacter(model) && (model.hasMesh() ? model.clips.size() == 1 : !model.clips.empty());
}

double suggestedScale(const StageModel& model) {
    const double height = sizeOf(model, {}).z;
    const bool isUnlikely =
        !model.model.statesUnit && looksLikeCharacter(model.model) && height > 0 && !Range{100, 250}.contains(height);
    return isUnlikely ? validModelScale.clamped(roundTo(standardHeight / height, 3)) : 1;
}

double suggestedTrim(const Model& model) {
    constexpr double unlikelyTurn = 40;
    for (const ModelTrack& track : model.clips.empty() ? std::span<const ModelTrack>() : model.clips.front().tracks) {
        const auto turnAfter = [&](std::size_t key) {
            return 2 * toDegrees(std::acos(std::min(std::abs(dot(track.values[key], track.values[key + 1])), 1.0)));
        };
        if (track.property == Animated::Rotation && track.times.size() > 2 && turnAfter(0) > unlikelyTurn &&
            turnAfter(1) < unlikelyTurn / 8) {
            return std::ceil((track.times[1] - track.times[0]) * 1000) / 1000;
        }
    }
    return 0;
}

Character characterOf(const StageModel& model, const ModelFile& file) {
    Character character{.model = file, .hiddenParts = spareItemsOf(model)};
    // A model whose origin is at its hips is raised onto its feet.
    const Bounds bounds = transformed(model.bounds, placementOf(model.model, file));
    character.model.position.z -= bounds.low.z < -bounds.size().z / 10 ? std::round(bounds.low.z) : 0;
    character.height =
        std::clamp(std::round(std::min(bounds.size().z, bounds.high.z + character.model.position.z)), 1.0, 100000.0);
    std::vector<std::string> names;
    std::ranges::transform(model.model.clips, std::back_inserter(names), &ModelClip::name);
    // A bare motion capture is a performance for the timeline, whatever it is called.
    const bool isPerformance = names.size() == 1 && !model.model.hasMesh();
    character.usualClips = isPerformance ? DefaultClips{} : withGuessedClips({}, names);
    return character;
}

Character characterOf(const FightActor& actor) {
    return {.model = actor.model, .height = actor.height, .usualClips = actor.usualClips};
}

ClipFile clipFileOf(const StageModel& source, std::string path) {
    const double trim = source.model.clips.size() == 1 ? suggestedTrim(source.model) : 0;
    // A capture may face any way. In a clip made for a game, a turn of the hips is part of the move.
    const double yaw = source.model.statesUnit ? 0 : -std::round(headingAt(source, trim));
    return {std::move(path), trim, yaw + 0.0};
}

std::vector<std::string> addClipFile(Character& character, const ClipFile& file, const StageModel& source) {
    if (std::ranges::count(character.clipFiles, file.path, &ClipFile::path) == 0) {
        character.clipFiles.push_back(file);
    }
    std::vector<std::string> names;
    std::ranges::transform(source.model.clips, std::back_inserter(names),
                           [&](const ModelClip& clip) { return clipNameOf(file, source.model, clip); });
    return names;
}

void cast(FightActor& actor, const Character& character, std::string reference) {
    actor = resizedTo(std::move(actor), character.height);
    actor.character = std::move(reference);
    actor.model = {};
    actor.usualClips = {};
}

void setLevel(Fight& fight, const std::shared_ptr<const StageModel>& model, const ModelFile& file) {
    fight.level = file;
    // A level that goes below 0 has a floor of its own, which the ground would cut through.
    constexpr double deeperThanSlab = 50;
    const Bounds bounds = transformed(model->bounds, placementOf(model->model, file));
    fight.ground = fight.ground && bounds.low.z > -deeperThanSlab;

    const FightActor& player = fight.actors[actorIndex(fight, playerId).value_or(0)];
    const Vec3 feet = groundPoseAt(player, 0).position;
    const StageLevel level(fight, {{file.path, model}});
    const double fromAbove = level.floorUnder({feet.x, feet.y, bounds.high.z + 1}).value_or(feet.z);
    const double rise = std::round(level.floorUnder(feet + Vec3(0, 0, player.height)).value_or(fromAbove) - feet.z);
    for (FightActor& actor : rise == 0 ? std::span<FightActor>() : fight.actors) {
        actor.path.resize(std::max<std::size_t>(actor.path.size(), 1));
        for (PathPoint& point : actor.path) {
            point.position.z = validCoordinate.clamped(point.position.z + rise);
        }
    }
}

} // namespace twoshot
