#include "core/fight/figures/mixing.h"

#include "core/base/numbers.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/figures/clip_player.h"
#include "core/fight/replay/paths.h"

#include <algorithm>

namespace twoshot {
namespace {

class Mixer {
public:
    Mixer(const Appearance& appearance, double time)
        : m_appearance(appearance), m_skeleton(appearance.skeleton().model->model), m_time(time),
          m_pose(m_skeleton.nodes.size()), m_clipShare(appearance.model() ? 1 : 0) {}

    void lay(const PlayedClip& played, double weight, bool staysOnSpot = true) {
        if (const std::optional<ClipPlayer> player = weight > 0 ? ClipPlayer::of(played, m_appearance) : std::nullopt) {
            m_clipShare = m_appearance.model() ? 1 : lerp(m_clipShare, 1.0, weight);
            blendTowards(m_pose, player->skeletonPoseAt(m_time), weight / m_clipShare, m_skeleton);
            m_shift = lerp(m_shift, staysOnSpot ? player->shiftAt(m_time) : Vec3(0), weight / m_clipShare);
        }
    }

    /// Where there is no usual clip, a mannequin moves in its own way.
    void layUsual(const PlayedClip& played, double weight, bool staysOnSpot) {
        if (!played.clip.empty()) {
            lay(played, weight, staysOnSpot);
        } else if (!m_appearance.model()) {
            m_clipShare *= 1 - weight;
        }
    }

    void loop(const std::string& clip, double weight) { layUsual({.clip = clip, .duration = HUGE_VAL}, weight, true); }

    double weightOf(const PlayedClip& played, bool blendsIn, bool blendsOut) const {
        const Interval times = timesOf(played, m_appearance);
        return (blendsIn ? smoothstep(fractionOf(m_time - times.from, played.blendTime)) : 1) *
               (blendsOut ? 1 - smoothstep(fractionOf(m_time - times.to, played.blendTime)) : 1);
    }

    MixedPose result() const {
        glm::dmat4 placement = m_appearance.placement();
        placement[3] += glm::dvec4(m_shift, 0);
        return m_clipShare > 0 ? MixedPose{matricesOf(m_skeleton, m_pose, placement), m_clipShare} : MixedPose{};
    }

private:
    const Appearance& m_appearance;
    const Model& m_skeleton;
    double m_time;
    SkeletonPose m_pose;
    Vec3 m_shift{0};
    double m_clipShare;
};

const std::string& orElse(const std::string& clip, const std::string& fallback) {
    return clip.empty() ? fallback : clip;
}

/// A diagonal blends the clip for forwards or backwards with the one for that side.
void layMoving(Mixer& mixer, const FightActor& actor, const DefaultClips& clips, double time) {
    const Vec3 velocity = axesOf({.yaw = groundPoseAt(actor, time).yaw}).toLocal(recentVelocityOf(actor, time));
    const double weight = smoothstep(0.1, 1, groundLength(velocity) / actor.height);
    const std::string& along = velocity.x < 0 ? orElse(clips.moveBack, clips.move) : clips.move;
    const std::string& aside = orElse(velocity.y < 0 ? clips.moveLeft : clips.moveRight, clips.move);
    const double sideWeight =
        aside == along
            ? 0
            : weight *
                  smoothstep(0.25, 0.75, fractionOf(std::abs(velocity.y), std::abs(velocity.x) + std::abs(velocity.y)));
    mixer.loop(along, sideWeight < 1 ? (weight - sideWeight) / (1 - sideWeight) : 0);
    mixer.loop(aside, sideWeight);
}

/// By the way that the actor has gone since it began. It does not look ahead, so a recording replays as it was seen.
const std::string& rollClipOf(const FightActor& actor, const DefaultClips& clips, double start, double time) {
    constexpr double decidedAfter = 0.25;
    const GroundPose from = groundPoseAt(actor, start);
    const Vec3 way = axesOf({.yaw = from.yaw})
                         .toLocal(groundPoseAt(actor, std::min(time, start + decidedAfter)).position - from.position);
    if (std::abs(way.y) > std::abs(way.x)) {
        return orElse(way.y < 0 ? clips.rollLeft : clips.rollRight, clips.roll);
    }
    return way.x < 0 ? orElse(clips.rollBack, clips.roll) : clips.roll;
}

} // namespace

MixedPose mixedPoseAt(const FightActor& actor, const Appearance& appearance, double time) {
    if (!appearance.model() && !appearance.clipCalled("")) {
        return {};
    }
    const DefaultClips& usual = appearance.usualClips();
    Mixer mixer(appearance, time);
    mixer.loop(usual.idle, 1);
    layMoving(mixer, actor, usual, time);
    if (!actor.actions.empty()) {
        const ActorAction& action = actor.actions[keyIndexAt(actor.actions, time)];
        const std::array clips{usual.strike, rollClipOf(actor, usual, action.time, time), usual.stagger, usual.fall};
        PlayedClip played{action.time, clips[static_cast<std::size_t>(action.kind)]};
        played.duration = played.clip.empty() ? std::optional(durationOf(action.kind)) : std::nullopt;
        // A roll's travel is the path's. Any other action may step away from the spot, and a fall stays where it lands.
        mixer.layUsual(played, mixer.weightOf(played, true, action.kind != ActionKind::Fall),
                       action.kind == ActionKind::Roll);
    }
    // With nothing to return to, a model holds the first pose of its first row, and the last pose of each.
    const bool holds = usual.idle.empty() && appearance.model();
    std::vector<PlayedClip> rows = actor.clips;
    std::ranges::stable_sort(rows, {}, &PlayedClip::time);
    // A held pose stays beneath the next row until that has blended in.
    const auto isHeld = [&](const PlayedClip& played) {
        return played.holdsLastPose &&
               (&played == &rows.back() || time < (&played + 1)->time + (&played + 1)->blendTime);
    };
    for (const PlayedClip& played : rows) {
        mixer.lay(played, mixer.weightOf(played, !holds || &played != &rows.front(), !holds && !isHeld(played)));
    }
    return mixer.result();
}

} // namespace twoshot
