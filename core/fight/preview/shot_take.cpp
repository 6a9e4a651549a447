#include "core/fight/preview/shot_take.h"

#include "core/evaluator/debug/readout.h"
#include "core/fight/figures/posed_actor.h"
#include "core/fight/preview/staging_edits.h"
#include "core/fight/replay/cues.h"
#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

std::optional<Body> bodyAt(const Staging& staging, std::string_view id, double time) {
    const std::optional<std::size_t> index = actorIndex(*staging.fight, id);
    return index ? std::optional(bodyOf(actorAt(staging, *index, time))) : std::nullopt;
}

std::string_view idFor(std::string_view role, const Staging& staging) {
    const auto bound = std::ranges::find(staging.cue.roles, role, &CastRole::role);
    return bound == staging.cue.roles.end() ? role : bound->actor;
}

/// Whether the frame at `time` can be found without playing up to it.
bool startsAfreshAt(const Take& take, double time) {
    const Shot& shot = *take.staging().solo;
    const auto ticks = static_cast<int>(recoveryTime / tickLength) + 2;
    for (int back = 0; back <= ticks && time >= back * tickLength; ++back) {
        const double earlier = time - back * tickLength;
        const Segment segment = sourceAt(shot, earlier).segment();
        const bool isSolved = isPlaced(segment.from()) && isPlaced(segment.to());
        if (!isSolved && solveShot(shot, earlier, sceneAt(take, earlier)).fault != ShotFault::None) {
            return false;
        }
    }
    return time > recoveryTime + tickLength && !dependsOnHistoryAt(shot, time);
}

PlayShot soloRequestAt(const Take& take, double time) {
    const ShotSpace space = sceneAt(take, time).space;
    PlayShot request = soloRequestOf(take.staging());
    request.reference = {.position = space.origin, .rotation = space.rotation};
    request.startTime = time;
    return request;
}

} // namespace

ShotScene sceneAt(const Take& take, double time) {
    const Staging& staging = take.staging();
    const EventReference& reference = staging.cue.reference;
    const PlayShot placed{.shot = nullptr,
                          .isMirrored = staging.cue.mirrored,
                          .reference = {.position = reference.position, .rotation = reference.rotation}};
    const auto cast = std::make_shared<const Staging>(Staging{
        .fight = staging.fight, .models = staging.models, .cue = staging.cue, .characters = staging.characters});
    const double now = take.fightTime(time);
    const auto findRole = [cast, now](std::string_view role) { return bodyAt(*cast, idFor(role, *cast), now); };
    const auto findBone = [cast, now](std::string_view role, std::string_view bone) {
        const std::optional<std::size_t> index = actorIndex(*cast->fight, idFor(role, *cast));
        return index ? PosedActor(cast->fight->actors[*index], *cast, now).offsetOf(bone) : std::nullopt;
    };
    const AspectPolicy policy = take.rig().aspectPolicy;
    return {findRole, spaceOf(placed, bodyAt(staging, reference.actor, take.fightTime(reference.follows ? time : 0))),
            take.aspect(), staging.solo ? aspectPolicyOf(*staging.solo, policy, take.aspect()) : policy, findBone};
}

Frame quickFrameAt(Take& take, double time) {
    if (!take.staging().solo || !startsAfreshAt(take, time)) {
        return take.frameAt(time);
    }
    return take.firstFrameAt(time, {soloRequestAt(take, time)});
}

std::optional<Phrase> wallAvoidanceAt(const Take& take, double time) {
    const Staging& staging = take.staging();
    const auto startedAt = [&](double start) {
        PlayShot request = soloRequestAt(take, start);
        request.takeover.avoidsWalls = playRequestOf(staging.cue, staging, staging.solo).takeover.avoidsWalls;
        return take.firstFrameAt(start, {request});
    };
    if (std::optional<Phrase> variant = variantPhraseOf(startedAt(0).shot)) {
        return variant;
    }
    const Frame now = startedAt(std::clamp(time, 0.0, take.duration()));
    return now.deviations.anyWall() || now.shot.variant != ShotVariant::Authored
               ? std::optional(Phrase{uiText("Readout", "It comes in towards its subject")})
               : std::nullopt;
}

Vec3 cameraPositionAt(Take& take, double time) {
    const Shot& shot = *take.staging().solo;
    if (!dependsOnHistoryAt(shot, time)) {
        if (const ShotSolution solved = solveShot(shot, time, sceneAt(take, time)); solved.fault == ShotFault::None) {
            return solved.camera.pose.position;
        }
    }
    return take.frameAt(time).camera.pose.position;
}

double cameraSpeedAt(Take& take, double time) {
    const Shot& shot = *take.staging().solo;
    if (time < 0 || time > durationOf(shot)) {
        return 0;
    }
    const double from = std::max(time - tickLength, 0.0);
    const double to = std::min(time + tickLength, durationOf(shot));
    const Vec3 before = cameraPositionAt(take, from);
    return cutsBetween(shot, from, to) > 0 ? 0 : distance(before, cameraPositionAt(take, to)) / (to - from);
}

std::vector<FaultSpan> faultsWithin(const Take& take, const Interval& times, double stride) {
    const Shot& shot = *take.staging().solo;
    std::vector<FaultSpan> faults;
    ShotFault last = ShotFault::None;
    const auto test = [&](double time) {
        const Segment segment = sourceAt(shot, time).segment();
        const bool isSure = isPlaced(segment.from()) && isPlaced(segment.to());
        const ShotSolution solved = isSure ? ShotSolution{} : solveShot(shot, time, sceneAt(take, time));
        if (solved.fault != ShotFault::None && solved.fault == last) {
            faults.back().to = time;
        } else if (solved.fault != ShotFault::None) {
            faults.push_back({time, time, phraseOf(solved.fault, solved.missingRole)});
        }
        last = solved.fault;
    };
    const double end = std::min(times.to, durationOf(shot));
    double time = std::max(times.from, 0.0);
    for (; time < end; time += stride) {
        test(time);
        if (const double key = shot.keys[keyIndexAt(shot.keys, time + stride)].time; key > time && key < end) {
            test(key);
        }
    }
    if (end >= times.from && end >= 0) {
        test(end);
    }
    return faults;
}

} // namespace twoshot
