#include "core/fight/figures/character.h"

#include "core/fight/figures/body_pose.h"
#include "core/fight/replay/paths.h"
#include "core/fight/replay/staging.h"

#include <utility>

namespace twoshot {

namespace {

/// Plays one clip: trimmed, looped, and with its root motion separated from its pose.
class ClipPlayer {
public:
    ClipPlayer(const PlayedClip& played, const ModelClip& clip, const Model& model, const glm::dmat4& placement)
        : m_played(played), m_clip(clip), m_model(model), m_placement(placement),
          m_from(std::min(clip.times.from + played.trim, clip.times.to)), m_length(clip.times.to - m_from) {
        for (const ModelTrack& track : clip.tracks) {
            const bool moves = track.property == Animated::Translation &&
                               std::ranges::count(track.values, track.values.front()) < std::ssize(track.values);
            m_root = moves ? std::min<std::size_t>(m_root.value_or(track.node), track.node) : m_root;
        }
    }

    SkeletonPose skeletonPoseAt(double time) const {
        return twoshot::skeletonPoseAt(m_model, &m_clip, m_from + placeAt(time).second);
    }

    /// How far the root has gone over the ground since the row began.
    Vec3 travelAt(double time) const {
        const auto [loops, into] = placeAt(time);
        return (rootAt(m_length) - rootAt(0)) * loops + rootAt(into) - rootAt(0);
    }

    /// The offset that keeps the pose over the actor's feet. For a clip played in place, only its steady travel is
    /// removed.
    Vec3 shiftAt(double time) const {
        const double into = placeAt(time).second;
        const Vec3 rest = m_root ? onGround(matrixAt(m_model, {}, 0, *m_root)) : Vec3(0);
        return rest -
               (m_played.rootMotion ? rootAt(into) : lerp(rootAt(0), rootAt(m_length), fractionOf(into, m_length)));
    }

private:
    /// The number of finished loops, and the time within the next.
    std::pair<double, double> placeAt(double time) const {
        const Interval times = timesOf(m_played, &m_model);
        const double run = (std::clamp(time, times.from, times.to) - times.from) * m_played.playRate;
        const double loops = m_length > timeEpsilon ? std::max(std::ceil(run / m_length - timeEpsilon) - 1, 0.0) : 0;
        return {loops, run - loops * m_length};
    }

    Vec3 onGround(const glm::dmat4& matrix) const { return Vec3(m_placement * matrix[3]) * Vec3(1, 1, 0); }
    Vec3 rootAt(double into) const {
        return m_root ? onGround(matrixAt(m_model, {&m_clip, 1}, m_from + into, *m_root)) : Vec3(0);
    }

    const PlayedClip& m_played;
    const ModelClip& m_clip;
    const Model& m_model;
    glm::dmat4 m_placement;
    double m_from;
    double m_length;
    /// The topmost node that travels.
    std::optional<std::size_t> m_root;
};

/// Blends clips over one another.
class Mixer {
public:
    Mixer(const FightActor& actor, const Model& model, double time)
        : m_model(model), m_time(time), m_placement(placementOf(model, actor.model)), m_pose(model.nodes.size()) {}

    void lay(const PlayedClip& played, double weight, bool staysOnSpot = true) {
        if (const ModelClip* clip = weight > 0 ? clipOf(played, m_model) : nullptr) {
            const ClipPlayer player(played, *clip, m_model, m_placement);
            blendTowards(m_pose, player.skeletonPoseAt(m_time), weight, m_model);
            m_shift = lerp(m_shift, staysOnSpot ? player.shiftAt(m_time) : Vec3(0), weight);
        }
    }

    void loop(const std::string& clip, double weight) {
        lay({.clip = clip, .duration = HUGE_VAL}, clip.empty() ? 0 : weight);
    }

    double weightOf(const PlayedClip& played, bool blendsIn, bool blendsOut) const {
        const Interval times = timesOf(played, &m_model);
        return (blendsIn ? smoothstep(fractionOf(m_time - times.from, played.blendTime)) : 1) *
               (blendsOut ? 1 - smoothstep(fractionOf(m_time - times.to, played.blendTime)) : 1);
    }

    std::vector<glm::dmat4> matrices() const {
        glm::dmat4 placement = m_placement;
        placement[3] += glm::dvec4(m_shift, 0);
        return matricesOf(m_model, m_pose, placement);
    }

private:
    const Model& m_model;
    double m_time;
    glm::dmat4 m_placement;
    SkeletonPose m_pose;
    Vec3 m_shift{0};
};

std::vector<glm::dmat4> matricesAt(const FightActor& actor, const Model& model, double time) {
    const DefaultClips& defaults = actor.usualClips;
    Mixer mixer(actor, model, time);
    mixer.loop(defaults.idle, 1);
    mixer.loop(defaults.move, smoothstep(0.1, 1, groundLength(recentVelocityOf(actor, time)) / actor.height));
    if (!actor.actions.empty()) {
        const ActorAction& action = actor.actions[keyIndexAt(actor.actions, time)];
        const PlayedClip played{action.time, std::array{defaults.strike, defaults.roll, defaults.stagger,
                                                        defaults.fall}[static_cast<std::size_t>(action.kind)]};
        mixer.lay(played, played.clip.empty() ? 0 : mixer.weightOf(played, true, action.kind != ActionKind::Fall),
                  false);
    }
    // With no idle clip, the actor holds the first pose of their first clip, and the last pose of each.
    std::vector<PlayedClip> rows = actor.clips;
    std::ranges::stable_sort(rows, {}, &PlayedClip::time);
    for (const PlayedClip& played : rows) {
        mixer.lay(played,
                  mixer.weightOf(played, !defaults.idle.empty() || &played != &rows.front(), !defaults.idle.empty()));
    }
    return mixer.matrices();
}

std::vector<PathPoint> pathWithRootMotion(const FightActor& actor, const Model& model, double duration) {
    constexpr double rate = 60;
    std::vector<PathPoint> path(static_cast<std::size_t>(duration * rate) + 2);
    for (std::size_t i = 0; i < path.size(); ++i) {
        const GroundPose groundPose = groundPoseAt(actor, static_cast<double>(i) / rate);
        path[i] = {static_cast<double>(i) / rate, groundPose.position, groundPose.yaw};
    }
    for (const PlayedClip& played : actor.clips) {
        const ModelClip* clip = played.rootMotion ? clipOf(played, model) : nullptr;
        if (!clip) {
            continue;
        }
        const ClipPlayer player(played, *clip, model, placementOf(model, actor.model));
        const double end = timesOf(played, &model).to;
        Vec3 before(0);
        Vec3 sum(0);
        for (PathPoint& point : path) {
            if (point.time > played.time && point.time < end + 1 / rate) {
                const Vec3 travel = player.travelAt(point.time);
                sum += axesOf({.yaw = point.yaw}).toWorld(travel - std::exchange(before, travel));
            }
            point.position += sum;
        }
    }
    return path;
}

/// A capsule from each bone to its parent. Those that only lead up from the ground are left out.
std::vector<Limb> limbsOf(const Model& model, const std::vector<glm::dmat4>& matrices, double height) {
    std::vector<bool> isPartOfBody(model.nodes.size(), model.indices.empty());
    for (const Joint& joint : model.joints) {
        isPartOfBody[joint.node] = true;
    }
    std::vector<Limb> limbs;
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        if (const std::optional<std::uint32_t>& parent = model.nodes[i].parent;
            parent && isPartOfBody[i] && isPartOfBody[*parent]) {
            const Vec3 from = matrices[*parent][3];
            const Vec3 to = matrices[i][3];
            const double radius = std::clamp(distance(from, to) * 0.4, height * 0.012, height * 0.032);
            limbs.push_back({from, to, radius, radius * 0.8});
        }
    }
    if (limbs.empty()) {
        limbs.push_back({{0, 0, height * 0.12}, {0, 0, height * 0.88}, height * 0.12, height * 0.12});
    }
    return limbs;
}

} // namespace

const ModelClip* clipOf(const PlayedClip& played, const Model& model) {
    return played.clip.empty() && !model.clips.empty() ? &model.clips.front() : clipCalled(model, played.clip);
}

Interval timesOf(const PlayedClip& played, const Model* model) {
    const ModelClip* clip = model ? clipOf(played, *model) : nullptr;
    const double once = clip ? std::max(clip->times.to - clip->times.from - played.trim, 0.0) / played.playRate : 1;
    return {played.time, played.time + played.duration.value_or(once)};
}

Fight withRootMotion(Fight fight, const StageModels& models) {
    for (FightActor& actor : fight.actors) {
        if (const auto model = loadedAt(models, actor.model.path);
            model && std::ranges::any_of(actor.clips, &PlayedClip::rootMotion)) {
            actor.path = pathWithRootMotion(actor, model->model, fight.duration);
        }
    }
    return fight;
}

std::optional<Vec3> Character::offsetOf(std::string_view bone) const {
    const std::optional<Vec3> point = pointOf(bone);
    return point ? std::optional(*point - shift()) : std::nullopt;
}

Vec3 Character::shift() const {
    return m_actor->frameBone.empty() ? Vec3(0) : pointOf(m_actor->frameBone).value_or(Vec3(0)) * Vec3(1, 1, 0);
}

std::optional<Vec3> Character::pointOf(std::string_view bone) const {
    if (m_model) {
        const std::optional<std::size_t> index = boneIndex(m_model->model, bone);
        return index ? std::optional<Vec3>(matrices()[*index][3]) : std::nullopt;
    }
    const GroundPose groundPose = groundPoseAt(*m_actor, m_time);
    const std::optional<Vec3> point = mannequinBoneIn(mannequinAt(*m_actor, m_time, groundPose.position.z), bone);
    return point ? std::optional(axesOf({.yaw = groundPose.yaw}).toLocal(*point - groundPose.position)) : std::nullopt;
}

Figure Character::figure(double floor) const {
    const bool isPlayer = m_actor->id == playerId;
    if (!m_model) {
        return {isPlayer, mannequinAt(*m_actor, m_time, floor), floor};
    }
    const GroundPose groundPose = groundPoseAt(*m_actor, m_time);
    const Axes facing = axesOf({.yaw = groundPose.yaw});
    const glm::dmat4 stance({facing.forward, 0}, {facing.right, 0}, {facing.up, 0}, {groundPose.position, 1});
    Figure figure{isPlayer, limbsOf(m_model->model, matrices(), m_actor->height), floor};
    for (Limb& limb : figure.limbs) {
        limb.from = stance * glm::dvec4(limb.from, 1);
        limb.to = stance * glm::dvec4(limb.to, 1);
    }
    std::vector<glm::dmat4> inWorld = matrices();
    for (glm::dmat4& matrix : inWorld) {
        matrix = stance * matrix;
    }
    figure.skin = skinned(m_model->model, inWorld);
    figure.triangles = m_model->model.indices;
    return figure;
}

const std::vector<glm::dmat4>& Character::matrices() const {
    if (m_matrices.empty()) {
        m_matrices = matricesAt(*m_actor, m_model->model, m_time);
    }
    return m_matrices;
}

Character characterOf(const FightActor& actor, const StageModels& models, double time) {
    return {actor, loadedAt(models, actor.model.path).get(), time};
}

std::vector<std::string> boneNamesOf(const FightActor& actor, const StageModels& models) {
    return boneNamesOf(loadedAt(models, actor.model.path).get());
}

std::vector<std::string> boneNamesOf(const StageModel* model) {
    if (!model) {
        return mannequinBoneNames();
    }
    std::vector<std::string> names;
    for (const ModelNode& node : model->model.nodes) {
        names.insert(names.end(), isBone(node) ? 1 : 0, node.name);
    }
    return names;
}

} // namespace twoshot
