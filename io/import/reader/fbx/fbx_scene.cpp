#include "io/import/reader/fbx/fbx_scene.h"

#include "core/base/angles.h"
#include "core/model/camera_takes.h"
#include "io/import/reader/fbx/baking.h"
#include "io/import/reader/fbx/hierarchy.h"
#include "io/import/reader/fbx/lens.h"
#include "io/import/reader/refusal.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace twoshot {
namespace {

glm::dmat3 axesIn(const FbxObject& settings) {
    glm::dmat3 axes(0);
    int ours = 0;
    for (const auto& [name, usual] :
         {std::pair<std::string, std::size_t>("CoordAxis", 0), {"FrontAxis", 2}, {"UpAxis", 1}}) {
        axes[static_cast<int>(settings.choice(name, usual, 2))][ours++] = settings.number(name + "Sign") < 0 ? -1 : 1;
    }
    return determinant(axes) != 0 ? axes : fromYUp;
}

/// Null unless the node is a camera with a perspective lens.
const FbxObject* lensAttributeOf(const FbxObject& node) {
    for (const FbxObject* attribute : node.sourcesOf("NodeAttribute")) {
        if (attribute->subclass() == "Camera" && attribute->number("CameraProjectionType") == 0) {
            return attribute;
        }
    }
    return nullptr;
}

std::vector<const FbxObject*> clustersOf(const FbxObject& node) {
    std::vector<const FbxObject*> clusters;
    for (const FbxObject* mesh : node.sourcesOf("Geometry")) {
        for (const FbxObject* skin : mesh->sourcesOf("Deformer")) {
            std::ranges::copy(skin->sourcesOf("Deformer"), std::back_inserter(clusters));
        }
    }
    return clusters;
}

FbxMount mountOf(const FbxHierarchy::Node& node, const FbxHierarchy& hierarchy) {
    FbxMount mount{std::string(node.object->rawName()), node.index, geometricMatrixOf(*node.object), {}, node.children};
    for (const FbxObject* cluster : clustersOf(*node.object)) {
        const std::vector<double>& numbers = (*cluster->record)["Transform"].array;
        const std::vector<const FbxObject*> bones = cluster->sourcesOf("Model");
        const std::optional<std::uint32_t> bone = bones.empty() ? std::nullopt : hierarchy.indexOf(bones.front());
        if (bone && numbers.size() == 16) {
            mount.joints[std::string(bones.front()->rawName())] = {*bone,
                                                                   glm::make_mat4(numbers.data()) * mount.geometric};
        }
    }
    return mount;
}

FbxBaker::Sample sampleOf(const NodePose& pose) {
    const glm::dquat& turn = pose.rotation;
    return {{{pose.translation, 0}, {turn.x, turn.y, turn.z, turn.w}, {pose.scale, 0}}};
}

std::vector<FbxTake> takesIn(const FbxDocument& document) {
    std::vector<FbxTake> takes;
    for (const FbxObject* stack : document.objectsOf("AnimationStack")) {
        takes.emplace_back(document, *stack);
    }
    return takes;
}

class FbxSceneReader {
public:
    FbxSceneReader(std::string_view bytes, ModelContents wanted, std::size_t mostSamples)
        : m_document(bytes), m_takes(takesIn(m_document)), m_hierarchy(m_document, m_takes), m_wanted(wanted),
          m_baker(m_document.frameRate().value_or(30), wanted == ModelContents::Cameras, mostSamples) {}

    FbxScene run() {
        const double unit = m_document.root().number("UnitScaleFactor", 1);
        m_model.unit = unit > 0 ? unit : 1;
        m_model.axes = axesIn(m_document.root());
        m_model.frameRate = m_document.frameRate();
        m_model.nodes = m_hierarchy.modelNodes();
        FbxScene scene;
        for (const FbxHierarchy::Node& node : m_hierarchy.nodes()) {
            scene.mounts.push_back(mountOf(node, m_hierarchy));
            scene.hasMeshes = scene.hasMeshes || !node.object->sourcesOf("Geometry").empty();
            if (const FbxObject* attribute = lensAttributeOf(*node.object)) {
                addCamera(node, *attribute);
            }
        }
        const std::vector<bool> isWanted = m_wanted == ModelContents::Cameras ? nodesThatMoveCameras(m_model)
                                                                              : std::vector(m_model.nodes.size(), true);
        const std::vector<const FbxObject*> stacks = m_document.objectsOf("AnimationStack");
        for (std::size_t i = 0; i < stacks.size(); ++i) {
            try {
                addTake(stacks[i]->name(), m_takes[i], isWanted);
            } catch (const Refusal& refusal) {
                // A level is of use without its endless conveyor belt.
                if (refusal.note.loss != ModelLoss::TooMuchMotion || m_wanted == ModelContents::Cameras) {
                    throw;
                }
                m_model.notes.push_back({ModelLoss::SkippedTake, refusal.note.subject});
            }
        }
        if (!isWhole(m_model)) {
            refuse(ModelLoss::Damaged, "AnimationCurve");
        }
        scene.model = std::move(m_model);
        return scene;
    }

private:
    void addCamera(const FbxHierarchy::Node& node, const FbxObject& attribute) {
        const auto linked = [&](std::string_view property) {
            const std::vector<const FbxObject*> targets = node.object->sourcesOf("Model", property);
            return targets.empty() ? std::nullopt : m_hierarchy.indexOf(targets.front());
        };
        const FbxLens lens(m_document, attribute, {});
        const std::optional<double> halfWidth = lens.halfWidthAt(0);
        const bool pullsFocus = std::ranges::any_of(
            m_takes, [&](const FbxTake& take) { return take.channel(attribute, "FocusDistance").varies(); });
        const bool hasFocus = pullsFocus || (lens.focusAt(0) > 0 && attribute.number("UseDepthOfField", 1) != 0);
        // An FBX camera looks along its +X.
        m_model.cameras.push_back({.name = node.object->name(),
                                   .node = node.index,
                                   .forward = {1, 0, 0},
                                   .fieldOfView = halfWidth ? 2 * toDegrees(std::atan(*halfWidth)) : standInLens,
                                   .aspect = lens.aspect(),
                                   .focus = hasFocus ? std::optional(lens.focusAt(0)) : std::nullopt,
                                   .target = linked("LookAtProperty"),
                                   .upTarget = linked("UpVectorProperty"),
                                   .roll = lens.roll().rest.x});
        m_attributes.push_back(&attribute);
        const auto noteIf = [&](bool applies, ModelLoss loss) {
            m_model.notes.insert(m_model.notes.end(), applies ? 1 : 0, {loss, m_model.cameras.back().name});
        };
        noteIf(!halfWidth && std::ranges::none_of(m_takes,
                                                  [&](const FbxTake& take) {
                                                      return FbxLens(m_document, attribute, take).zoom().isKeyed();
                                                  }),
               ModelLoss::NoLens);
        noteIf(lens.guessesTheGate(), ModelLoss::PortraitGate);
        noteIf(attribute.number("FilmOffsetX") != 0 || attribute.number("FilmOffsetY") != 0, ModelLoss::LensShift);
    }

    void addTake(std::string name, const FbxTake& take, const std::vector<bool>& isWanted) {
        ModelClip clip{std::move(name), take.times()};
        for (const FbxHierarchy::Node& node : std::span(m_hierarchy.nodes()).subspan(1)) {
            if (isWanted[node.index] && (take.animates(*node.object) || node.undoesScale())) {
                bakeNode(clip, node, take);
            }
        }
        for (std::uint32_t camera = 0; camera < m_attributes.size(); ++camera) {
            if (take.animates(*m_attributes[camera])) {
                bakeLens(clip, camera, FbxLens(m_document, *m_attributes[camera], take));
            }
        }
        if (!clip.tracks.empty()) {
            addClip(m_model, std::move(clip));
        }
    }

    void bakeNode(ModelClip& clip, const FbxHierarchy::Node& node, const FbxTake& take) {
        const FbxNodeMotion motion(m_hierarchy, node, take);
        const auto bake = [&](std::uint32_t index, auto poseAt) {
            m_baker.bake(clip, {{index, Animated::Translation}, {index, Animated::Rotation}, {index, Animated::Scale}},
                         motion.channels(), [&](double time) { return sampleOf((motion.*poseAt)(time)); });
        };
        if (node.undoesScale()) {
            bake(node.index - 1, &FbxNodeMotion::extraPoseAt);
        }
        bake(node.index, &FbxNodeMotion::poseAt);
    }

    void bakeLens(ModelClip& clip, std::uint32_t camera, const FbxLens& lens) {
        const auto bake = [&](Animated property, const FbxChannel& channel, const auto& valueAt) {
            m_baker.bake(clip, {{camera, property}}, std::array{&channel},
                         [&](double time) { return FbxBaker::Sample{glm::dvec4(valueAt(time), 0, 0, 0)}; });
        };
        const double restingHalfWidth = std::tan(toRadians(m_model.cameras[camera].fieldOfView) / 2);
        bake(Animated::Lens, lens.zoom(), [&](double time) {
            return 2 * std::atan(lens.halfWidthAt(time).value_or(restingHalfWidth) / lens.aspect());
        });
        bake(Animated::Focus, lens.focus(), [&](double time) { return lens.focusAt(time); });
        bake(Animated::Roll, lens.roll(), [&](double time) { return lens.roll().valueAt(time).x; });
    }

    FbxDocument m_document;
    std::vector<FbxTake> m_takes;
    FbxHierarchy m_hierarchy;
    ModelContents m_wanted;
    FbxBaker m_baker;
    Model m_model;
    /// By camera.
    std::vector<const FbxObject*> m_attributes;
};

} // namespace

FbxScene readFbx(std::string_view bytes, ModelContents wanted, std::size_t mostSamples) {
    return FbxSceneReader(bytes, wanted, mostSamples).run();
}

} // namespace twoshot
