#include "core/model/model.h"

#include <algorithm>

namespace twoshot {

namespace {

bool isWhole(const ModelTrack& track, const Model& model) {
    return track.node < (track.property == Animated::Lens ? model.cameras.size() : model.nodes.size()) &&
           track.property <= Animated::Lens && !track.times.empty() && std::ranges::is_sorted(track.times) &&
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
           std::ranges::all_of(model.cameras, below(model.nodes.size()), &ModelCamera::node) &&
           std::ranges::all_of(model.vertices,
                               [&](const ModelVertex& vertex) {
                                   return std::ranges::all_of(vertex.joints, below(model.joints.size()));
                               }) &&
           std::ranges::all_of(model.notes, [](const ModelNote& note) { return note.loss <= ModelLoss::Focus; }) &&
           std::ranges::all_of(model.clips, [&](const ModelClip& clip) {
               return std::ranges::all_of(clip.tracks, [&](const ModelTrack& track) { return isWhole(track, model); });
           });
}

bool isBone(const ModelNode& node) {
    return !node.name.empty() && node.name.find("$AssimpFbx$") == std::string::npos;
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
        uiText("Model", "the file gives no lens that can be read, so %1° stands in"),
        uiText("Model", "any zoom is dropped, since Assimp reads only a fixed lens"),
        uiText(
            "Model",
            "curve tangents are dropped, since Assimp joins keys with straight lines; bake every frame to keep them"),
        uiText("Model", "focus and aperture are not carried, and take their defaults"),
    };
    return {texts[static_cast<std::size_t>(note.loss)], {excerpt(note.subject)}};
}

} // namespace twoshot
