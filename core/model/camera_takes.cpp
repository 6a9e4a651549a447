#include "core/model/camera_takes.h"

#include "core/model/posing.h"

#include <algorithm>
#include <set>

namespace twoshot {
namespace {

/// Marks a camera's node, its targets, and their parents.
void markChain(std::vector<bool>& nodes, const Model& model, const ModelCamera& camera) {
    for (std::optional<std::uint32_t> node : {std::optional(camera.node), camera.target, camera.upTarget}) {
        for (; node && !nodes[*node]; node = model.nodes[*node].parent) {
            nodes[*node] = true;
        }
    }
}

/// Tells which tracks bear on one camera.
class CameraChain {
public:
    CameraChain(const Model& model, std::size_t camera) : m_camera(camera), m_nodes(model.nodes.size()) {
        markChain(m_nodes, model, model.cameras[camera]);
    }

    bool isMovedBy(const ModelTrack& track) const { return track.isOfNode() && m_nodes[track.node]; }
    bool dependsOn(const ModelTrack& track) const {
        return track.isOfNode() ? m_nodes[track.node] : track.node == m_camera;
    }

private:
    std::size_t m_camera;
    std::vector<bool> m_nodes;
};

/// A node is saved as it stood on the current frame, so the take that was playing passes through its rest pose.
bool passesThroughRest(const ModelTrack& track, const NodePose& rest) {
    if (track.property == Animated::Rotation) {
        const glm::dvec4 turn(rest.rotation.x, rest.rotation.y, rest.rotation.z, rest.rotation.w);
        return std::ranges::any_of(track.times,
                                   [&](double time) { return std::abs(dot(valueAt(track, time), turn)) > 1 - 1e-5; });
    }
    const Vec3 wanted = track.property == Animated::Scale ? rest.scale : rest.translation;
    return std::ranges::any_of(track.times, [&](double time) {
        return distance(Vec3(valueAt(track, time)), wanted) <= 2e-3 * length(wanted) + 1e-6;
    });
}

/// As in Camera|CameraAction.
bool isNamedAfterItsObject(const std::string& name) {
    const std::size_t bar = name.find('|');
    return bar != std::string::npos && name.substr(bar + 1).starts_with(name.substr(0, bar));
}

/// The clips that bear on a camera, with the likeliest first.
std::vector<const ModelClip*> rankedClips(const Model& model, const CameraChain& chain) {
    std::vector<std::pair<std::array<bool, 4>, const ModelClip*>> ranked;
    for (const ModelClip& clip : model.clips) {
        bool bears = false;
        bool moves = false;
        bool varies = false;
        bool meetsRest = true;
        for (const ModelTrack& track : clip.tracks) {
            bears = bears || chain.dependsOn(track);
            moves = moves || chain.isMovedBy(track);
            varies = varies || (chain.dependsOn(track) && track.times.size() > 1);
            meetsRest =
                meetsRest && (!chain.isMovedBy(track) || passesThroughRest(track, model.nodes[track.node].rest));
        }
        if (bears) {
            ranked.push_back({{moves, varies, meetsRest, isNamedAfterItsObject(clip.name)}, &clip});
        }
    }
    std::ranges::stable_sort(ranked, std::greater<>(), [](const auto& entry) { return entry.first; });
    std::vector<const ModelClip*> clips;
    std::ranges::transform(ranked, std::back_inserter(clips), [](const auto& entry) { return entry.second; });
    return clips;
}

} // namespace

std::vector<bool> nodesThatMoveCameras(const Model& model) {
    std::vector<bool> nodes(model.nodes.size());
    for (const ModelCamera& camera : model.cameras) {
        markChain(nodes, model, camera);
    }
    return nodes;
}

std::vector<const ModelClip*> takesOf(const Model& model, std::size_t camera) {
    const CameraChain chain(model, camera);
    std::vector<const ModelClip*> takes = rankedClips(model, chain);
    const auto onlyZooms = [&](const ModelClip* clip) {
        return std::ranges::none_of(clip->tracks, [&](const ModelTrack& track) { return chain.isMovedBy(track); });
    };
    if (!takes.empty() && !onlyZooms(takes.front())) {
        std::erase_if(takes, onlyZooms);
    }
    return takes;
}

CameraMotion motionOf(const Model& model, std::size_t camera, const ModelClip* take) {
    const CameraChain chain(model, camera);
    std::vector<const ModelClip*> clips = rankedClips(model, chain);
    std::ranges::stable_partition(clips, [take](const ModelClip* clip) { return clip == take; });

    CameraMotion motion;
    std::vector<ModelTrack>& tracks = motion.clip.tracks;
    std::set<std::uint32_t> movedNodes;
    std::set<std::pair<std::uint32_t, Animated>> taken;
    for (const ModelClip* clip : clips) {
        const auto clashes = [&](const ModelTrack& track) {
            return chain.isMovedBy(track) && movedNodes.contains(track.node);
        };
        if (std::ranges::any_of(clip->tracks, clashes)) {
            motion.hasRivals = motion.hasRivals || std::ranges::any_of(clip->tracks, [&](const ModelTrack& track) {
                                   return chain.dependsOn(track) && std::ranges::count(tracks, track) == 0;
                               });
            continue;
        }
        if (motion.clip.name.empty() ||
            std::ranges::any_of(clip->tracks, [&](const ModelTrack& track) { return chain.isMovedBy(track); })) {
            motion.clip.name += (motion.clip.name.empty() ? "" : " + ") + clip->name;
        }
        for (const ModelTrack& track : clip->tracks) {
            if (chain.dependsOn(track) && taken.emplace(track.node, track.property).second) {
                tracks.push_back(track);
            }
            if (chain.isMovedBy(track)) {
                movedNodes.insert(track.node);
            }
        }
    }
    return motion;
}

} // namespace twoshot
