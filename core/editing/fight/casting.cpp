#include "core/editing/fight/casting.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/preview/stage_level.h"
#include "core/fight/replay/paths.h"

#include <cctype>

namespace twoshot {

namespace {

/// The shortest clip name that contains one of `words`, which are tried in order.
std::string clipLike(const Model& model, std::initializer_list<std::string_view> words) {
    for (const std::string_view word : words) {
        std::string best;
        for (const ModelClip& clip : model.clips) {
            const bool holdsIt = !std::ranges::search(clip.name, word, {}, [](unsigned char letter) {
                                      return std::tolower(letter);
                                  }).empty();
            best = holdsIt && (best.empty() || clip.name.size() < best.size()) ? clip.name : best;
        }
        if (!best.empty()) {
            return best;
        }
    }
    return {};
}

} // namespace

bool looksLikeCharacter(const Model& model) {
    return std::ranges::any_of(model.vertices, &ModelVertex::isSkinned) ||
           (model.indices.empty() && model.cameras.empty());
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

void cast(FightActor& actor, const StageModel& model, const ModelFile& file, double trim) {
    const FightActor defaults;
    const Model& own = model.model;
    actor.model = file;
    // A model whose origin is at its hips is raised onto its feet.
    const Bounds bounds = transformed(model.bounds, placementOf(own, file));
    actor.model.position.z -= bounds.low.z < -bounds.size().z / 10 ? std::round(bounds.low.z) : 0;
    actor.height =
        std::clamp(std::round(std::min(bounds.size().z, bounds.high.z + actor.model.position.z)), 1.0, 100000.0);
    actor.frameHeight = std::round(defaults.frameHeight * actor.height / defaults.height);
    actor.radius = std::round(defaults.radius * actor.height / defaults.height);
    actor.frameBone.clear();
    actor.usualClips = {clipLike(own, {"idle", "stand"}),
                        clipLike(own, {"run", "sprint", "walk"}),
                        clipLike(own, {"attack", "strike", "slash", "punch"}),
                        clipLike(own, {"roll", "dodge", "dash"}),
                        clipLike(own, {"stagger", "hit", "hurt"}),
                        clipLike(own, {"death", "die", "dead"})};
    actor.clips.clear();
    if (actor.usualClips.idle.empty() && !own.clips.empty()) {
        actor.clips = {{.clip = own.clips.front().name, .trim = trim, .rootMotion = own.indices.empty()}};
    }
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
    const double rise =
        std::round(level.floorUnder(feet + Vec3(0, 0, player.height)).value_or(fromAbove) - feet.z);
    for (FightActor& actor : rise == 0 ? std::span<FightActor>() : fight.actors) {
        actor.path.resize(std::max<std::size_t>(actor.path.size(), 1));
        for (PathPoint& point : actor.path) {
            point.position.z = validCoordinate.clamped(point.position.z + rise);
        }
    }
}

} // namespace twoshot
