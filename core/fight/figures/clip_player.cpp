#include "core/fight/figures/clip_player.h"

#include "core/base/numbers.h"
#include "core/fight/replay/paths.h"

#include <algorithm>
#include <utility>

namespace twoshot {
namespace {

std::vector<PathPoint> pathWithRootMotion(const FightActor& actor, const Appearance& appearance, double duration) {
    constexpr double rate = 60;
    std::vector<PathPoint> path(static_cast<std::size_t>(duration * rate) + 2);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const GroundPose groundPose = groundPoseAt(actor, static_cast<double>(i) / rate);
        path[i] = {static_cast<double>(i) / rate, groundPose.position, groundPose.yaw};
    }
    for (const PlayedClip& played : actor.clips) {
        const std::optional<ClipPlayer> player = played.rootMotion ? ClipPlayer::of(played, appearance) : std::nullopt;
        if (!player) {
            continue;
        }
        const double end = timesOf(played, appearance).to;
        Vec3 before(0);
        Vec3 sum(0);
        for (PathPoint& point : path) {
            if (point.time > played.time && point.time < end + 1 / rate) {
                const Vec3 travel = player->travelAt(point.time);
                sum += axesOf({.yaw = point.yaw}).toWorld(travel - std::exchange(before, travel));
            }
            point.position += sum;
        }
    }
    return path;
}

} // namespace

Interval timesOf(const PlayedClip& played, const Appearance& appearance) {
    const std::optional<FoundClip> found = appearance.clipCalled(played.clip);
    const double once =
        found ? std::max(found->times().to - found->times().from - played.trim, 0.0) / played.playRate : 1;
    return {played.time, played.time + played.duration.value_or(once)};
}

std::optional<ClipPlayer> ClipPlayer::of(const PlayedClip& played, const Appearance& appearance) {
    const std::optional<FoundClip> found = appearance.clipCalled(played.clip);
    if (!found) {
        return std::nullopt;
    }
    ClipPlayer player(played, *found, appearance);
    return !player.m_retargeter || player.m_retargeter->fits() ? std::optional(std::move(player)) : std::nullopt;
}

ClipPlayer::ClipPlayer(const PlayedClip& played, const FoundClip& found, const Appearance& appearance)
    : m_played(&played), m_clip(found.clip), m_source(&found.source->model), m_placement(appearance.placement()),
      m_times(timesOf(played, appearance)), m_from(std::min(found.times().from + played.trim, found.times().to)),
      m_length(found.times().to - m_from) {
    if (found.file) {
        m_placement *= m_retargeter.emplace(appearance.retargeterOf(*found.source, *found.file)).transfer();
    }
    for (const ModelTrack& track : m_clip->tracks) {
        const auto differs = [&](const glm::dvec4& value) { return value != track.values.front(); };
        if (track.property == Animated::Translation && std::ranges::any_of(track.values, differs)) {
            m_root = std::min<std::size_t>(m_root.value_or(track.node), track.node);
        }
    }
}

SkeletonPose ClipPlayer::skeletonPoseAt(double time) const {
    const SkeletonPose pose = twoshot::skeletonPoseAt(*m_source, m_clip, m_from + placeAt(time).second);
    return m_retargeter ? m_retargeter->retarget(pose) : pose;
}

Vec3 ClipPlayer::travelAt(double time) const {
    const auto [loops, into] = placeAt(time);
    return (rootAt(m_length) - rootAt(0)) * loops + rootAt(into) - rootAt(0);
}

Vec3 ClipPlayer::shiftAt(double time) const {
    const double into = placeAt(time).second;
    // Another skeleton's rest pose may be anywhere on its floor.
    const bool keepsRest = m_root && (!m_retargeter || m_retargeter->isOneRig());
    const Vec3 rest = keepsRest ? onGround(matrixAt(*m_source, {}, 0, *m_root)) : Vec3(0);
    return rest - (m_played->rootMotion ? rootAt(into) : lerp(rootAt(0), rootAt(m_length), fractionOf(into, m_length)));
}

std::pair<double, double> ClipPlayer::placeAt(double time) const {
    const double run = (std::clamp(time, m_times.from, m_times.to) - m_times.from) * m_played->playRate;
    const double loops = m_length > timeEpsilon ? std::max(std::ceil(run / m_length - timeEpsilon) - 1, 0.0) : 0;
    return {loops, run - loops * m_length};
}

Vec3 ClipPlayer::rootAt(double into) const {
    return m_root ? onGround(matrixAt(*m_source, {m_clip, 1}, m_from + into, *m_root)) : Vec3(0);
}

Fight withRootMotion(const Staging& staging) {
    Fight fight = *staging.fight;
    for (FightActor& actor : fight.actors) {
        if (const Appearance appearance(actor, staging);
            std::ranges::any_of(actor.clips, &PlayedClip::rootMotion) && appearance.clipCalled("")) {
            actor.path = pathWithRootMotion(actor, appearance, fight.duration);
        }
    }
    return fight;
}

} // namespace twoshot
