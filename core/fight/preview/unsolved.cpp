#include "core/fight/preview/unsolved.h"

#include "core/fight/figures/posed_actor.h"

namespace twoshot {
namespace {

Phrase missingRoleReason(const Fight& fight, const std::string& role) {
    std::vector<std::string> names;
    for (const FightActor& actor : fight.actors) {
        names.insert(names.end(), role == targetRole && actor.id == playerId ? 0 : 1, actor.id);
    }
    if (role == targetRole) {
        return names.empty()
                   ? phraseOf(ShotFault::MissingRole, role)
                   : Phrase{uiText("ShotFault", "Nobody plays the role “%1”, since nothing is locked; lock on "
                                                "first, or give the role to an actor such as “%2”"),
                            {role, excerpt(nearestName(role, names))}};
    }
    names.emplace_back(targetRole);
    for (const FightEvent& event : fight.events) {
        std::ranges::transform(event.roles, std::back_inserter(names), &CastRole::role);
    }
    for (const PairedAction& action : fight.pairedActions) {
        std::ranges::transform(action.roles, std::back_inserter(names), &PairedRole::role);
    }
    std::erase(names, role);
    return {uiText("ShotFault", "Nobody plays the role “%1”; the nearest name is “%2”"),
            {excerpt(role), excerpt(nearestName(role, names))}};
}

Phrase missingBoneReason(const Staging& staging, const std::string& bone) {
    std::vector<std::string> names;
    for (const FightActor& actor : staging.fight->actors) {
        // Skip actors who have the bone.
        if (const std::vector<std::string> own = Appearance(actor, staging).boneNames();
            std::ranges::count(own, bone) == 0) {
            names.insert(names.end(), own.begin(), own.end());
        }
    }
    return names.empty()
               ? phraseOf(ShotFault::MissingBone, bone)
               : Phrase{uiText("ShotFault", "Whoever plays the role has no bone called “%1”; the nearest is “%2”"),
                        {excerpt(bone), excerpt(nearestName(bone, names))}};
}

Phrase reasonOf(const ShotReport& shot, const Staging& staging) {
    const std::string missing(std::string_view(shot.missingRole));
    if (shot.fault == ShotFault::MissingRole) {
        return missingRoleReason(*staging.fight, missing);
    }
    return shot.fault == ShotFault::MissingBone ? missingBoneReason(staging, missing) : phraseOf(shot.fault, missing);
}

bool playsComposedKeys(const Staging& staging) {
    std::vector shots{staging.solo, staging.rig.idleShot};
    for (const auto& [path, shot] : staging.shots) {
        shots.push_back(shot);
    }
    for (const auto& [shot, fallback] : staging.fallbacks) {
        shots.push_back(fallback);
    }
    for (const auto& [path, rig] : staging.rigs) {
        shots.push_back(rig.idleShot);
    }
    return std::ranges::any_of(shots,
                               [](const std::shared_ptr<const Shot>& shot) { return shot && hasComposedKeys(*shot); });
}

} // namespace

Severity UnsolvedSpan::severity() const {
    constexpr double aMoment = 0.25;
    const bool isPassing = !lacksRoleOrBone() && fault != ShotFault::NeedsAnotherAnchor;
    return isPassing && times.to - times.from < aMoment ? Severity::Warning : Severity::Error;
}

void recordUnsolved(std::vector<UnsolvedSpan>& spans, const Take& take, double time, const ShotReport& shot) {
    if (shot.fault == ShotFault::None) {
        return;
    }
    if (spans.empty() || spans.back().fault != shot.fault ||
        time > spans.back().times.to + 1.5 / take.framesPerSecond()) {
        spans.push_back({{time, time}, shot.fault, reasonOf(shot, take.staging())});
    }
    spans.back().times.to = time;
}

std::vector<UnsolvedSpan> unsolvedSpansOf(const Take& take) {
    std::vector<UnsolvedSpan> spans;
    if (playsComposedKeys(take.staging())) {
        take.playThrough(take.duration(), [&](double time, const Input& /*input*/, const Frame& frame) {
            recordUnsolved(spans, take, time, frame.shot);
        });
    }
    return spans;
}

} // namespace twoshot
