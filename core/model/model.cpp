#include "core/model/model.h"

#include <algorithm>

namespace twoshot {

namespace {

bool isWhole(const ModelTrack& track, const Model& model) {
    return track.node < (track.isOfNode() ? model.nodes.size() : model.cameras.size()) &&
           track.property <= Animated::Roll && !track.times.empty() && std::ranges::is_sorted(track.times) &&
           std::ranges::all_of(track.times, [](double time) { return std::isfinite(time); }) &&
           track.values.size() == track.times.size() * (track.stepping == Stepping::Cubic ? 3 : 1) &&
           std::ranges::all_of(track.values, [](const glm::dvec4& value) { return std::isfinite(dot(value, value)); });
}

} // namespace

bool isWhole(const Model& model) {
    const auto below = [](std::size_t count) { return [count](std::uint32_t index) { return index < count; }; };
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        if (model.nodes[i].parent >= i) {
            return false;
        }
    }
    return model.unit > 0 && std::isfinite(model.unit) && model.indices.size() % 3 == 0 &&
           std::ranges::all_of(model.indices, below(model.vertices.size())) &&
           std::ranges::all_of(model.joints, below(model.nodes.size()), &Joint::node) &&
           std::ranges::all_of(model.parts, below(model.nodes.size()), &ModelPart::node) &&
           std::ranges::all_of(model.cameras,
                               [&](const ModelCamera& camera) {
                                   return std::max({camera.node, camera.target.value_or(0),
                                                    camera.upTarget.value_or(0)}) < model.nodes.size();
                               }) &&
           std::ranges::all_of(model.vertices,
                               [&](const ModelVertex& vertex) {
                                   return vertex.part < model.parts.size() &&
                                          std::ranges::all_of(vertex.joints, below(model.joints.size()));
                               }) &&
           std::ranges::all_of(model.notes,
                               [](const ModelNote& note) { return note.loss <= ModelLoss::RefusedByAssimp; }) &&
           std::ranges::all_of(model.clips, [&](const ModelClip& clip) {
               return std::ranges::all_of(clip.tracks, [&](const ModelTrack& track) { return isWhole(track, model); });
           });
}

void addClip(Model& model, ModelClip clip) {
    if (clip.name.empty() || clipCalled(model, clip.name)) {
        clip.name += '#' + std::to_string(model.clips.size() + 1);
    }
    model.clips.push_back(std::move(clip));
}

Interval timesOfKeys(std::span<const ModelTrack> tracks) {
    Interval times{HUGE_VAL, -HUGE_VAL};
    for (const ModelTrack& track : tracks) {
        if (track.times.size() > 1) {
            times = {std::min(times.from, track.times.front()), std::max(times.to, track.times.back())};
        }
    }
    return times.from < times.to ? times : Interval{};
}

bool isUnder(const Model& model, std::uint32_t node, std::uint32_t ancestor) {
    std::optional<std::uint32_t> link = node;
    while (link && *link > ancestor) {
        link = model.nodes[*link].parent;
    }
    return link == ancestor;
}

std::optional<std::size_t> boneIndex(const Model& model, std::string_view name) {
    const auto found =
        std::ranges::find_if(model.nodes, [&](const ModelNode& node) { return equalIgnoringCase(node.name, name); });
    return found == model.nodes.end() ? std::nullopt : std::optional<std::size_t>(found - model.nodes.begin());
}

const ModelClip* clipCalled(const Model& model, std::string_view name) {
    const auto found = std::ranges::find(model.clips, name, &ModelClip::name);
    return found == model.clips.end() ? nullptr : &*found;
}

Phrase phraseOf(const ModelNote& note) {
    constexpr std::array texts{
        uiText("Model", "the texture %1 is missing or cannot be read, so a plain colour stands in"),
        uiText("Model", "%1 triangles are left out because their corners are not finite"),
        uiText("Model", "it uses the extension %1, which is not read, so it may not be as its maker meant"),
        uiText("Model", "its take \"%1\" is left out, since it runs for more than an hour or holds too many keys"),
        uiText("Model", "the file gives no lens that can be read, so 60° stands in"),
        uiText("Model", "this format gives no zoom, focus or curve tangents; use FBX or glTF to keep them"),
        uiText("Model", "the lens shift of \"%1\" is dropped"),
        uiText("Model", "the picture is taller than wide, so the sensor's width is taken to span its height, as "
                        "Blender's Auto fit has it"),
        uiText("Model", "it is cut short or damaged, at %1"),
        uiText("Model", "it is cut short or damaged, at line %1"),
        uiText("Model", "it is cut short or damaged, at byte %1"),
        uiText("Model", "it needs the file %1, which is missing or cannot be read"),
        uiText("Model", "it needs the extension %1, which cannot be read; export it without that"),
        uiText("Model", "it is FBX of version %1, which cannot be read; export it as FBX 2011 or later"),
        uiText("Model", "its take \"%1\" runs for more than an hour, or holds too many keys"),
        uiText("Model", "reading it needs more than %1 MB of memory; it may be damaged"),
        uiText("Model", "this kind of file cannot be read; give a glTF, FBX, OBJ, Collada or BVH file"),
        uiText("Model", "it is cut short, damaged or not supported. Assimp says: %1"),
    };
    constexpr std::size_t longestReason = 300;
    const bool isReason = note.loss == ModelLoss::RefusedByAssimp;
    return {texts[static_cast<std::size_t>(note.loss)],
            {isReason ? std::string(leadingBytes(note.subject, longestReason)) : excerpt(note.subject)}};
}

} // namespace twoshot
