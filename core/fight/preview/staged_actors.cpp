#include "core/fight/preview/staged_actors.h"

#include "core/fight/preview/staging_edits.h"

namespace twoshot {
namespace {

/// A point whose bone cannot be found keeps its offset.
std::vector<ActorPoint> lockPointsOf(const FightActor& actor, const PosedActor& character) {
    const bool usesBones =
        std::ranges::any_of(actor.lockPoints, [](const LockPoint& point) { return !point.bone.empty(); });
    std::vector<ActorPoint> points;
    for (const LockPoint& point : actor.lockPoints) {
        const std::optional<Vec3> bone = point.bone.empty() ? std::nullopt : character.offsetOf(point.bone);
        points.push_back({point.name, bone.value_or(usesBones ? point.offset - character.shift() : point.offset)});
    }
    return points;
}

} // namespace

StagedActors::StagedActors(const Staging& staging, double time) {
    const std::vector<FightActor>& actors = staging.fight->actors;
    m_characters.reserve(actors.size());
    for (std::size_t i = 0; i < actors.size(); ++i) {
        Actor& actor = actors[i].id == playerId ? m_player : m_others.emplace_back();
        actor = actorAt(staging, i, time);
        actor.preset = loadedAt(staging.presets, actors[i].preset);
        actor.skeleton = &m_characters.emplace_back(PosedActor(actors[i], staging, time));
        actor.lockPoints = m_lockPoints.emplace_back(lockPointsOf(actors[i], m_characters.back()));
    }
}

} // namespace twoshot
