#pragma once

#include "core/base/curve.h"
#include "core/base/space.h"
#include "core/base/text.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>

namespace twoshot {

// A 3D file as it was read: plain data, in the file's own space.

struct NodePose {
    Vec3 translation{0};
    glm::dquat rotation{1, 0, 0, 0};
    Vec3 scale{1};
};

/// A node comes after its parent.
struct ModelNode {
    std::string name = {};
    std::optional<std::uint32_t> parent = {};
    /// The rest matrix, which may shear. It is used while nothing animates the node.
    glm::dmat4 matrix{1};
    NodePose rest = {};
};

/// What a vertex is carried by. A rigid mesh has one, which is its own node.
struct Joint {
    std::uint32_t node = 0;
    glm::dmat4 offset{1};
};

using Rgb = std::array<std::uint8_t, 3>;

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    Rgb colour = {};
    bool isSkinned = false;
    std::array<std::uint32_t, 4> joints = {};
    /// They add up to 1.
    std::array<float, 4> weights = {};
};

enum class Animated : std::uint8_t { Translation, Rotation, Scale, Lens };
enum class Stepping : std::uint8_t { Linear, Step, Cubic };

struct ModelTrack {
    /// For a lens, the camera.
    std::uint32_t node = 0;
    Animated property = Animated::Translation;
    Stepping stepping = Stepping::Linear;
    /// In seconds, rising. There is one at least.
    std::vector<double> times = {};
    /// A rotation is x, y, z, w, and a lens the vertical angle in radians. A cubic key has three: slope in, value,
    /// slope out.
    std::vector<glm::dvec4> values = {};
};

struct ModelClip {
    std::string name = {};
    Interval times = {};
    std::vector<ModelTrack> tracks = {};
};

struct ModelCamera {
    std::string name = {};
    std::uint32_t node = 0;
    /// In its node's space.
    Vec3 forward{0, 0, -1};
    Vec3 up{0, 1, 0};
    /// Horizontal, in degrees.
    double fieldOfView = 90;
    double aspect = 16.0 / 9;
};

/// Something that was left out or guessed at.
enum class ModelLoss : std::uint8_t { MissingTexture, BadTriangles, NoLens, LensAnimation, Tangents, Focus };

struct ModelNote {
    ModelLoss loss = ModelLoss::MissingTexture;
    std::string subject = {};
};

/// Both are mirrors, since Twoshot's space is left-handed.
inline const glm::dmat3 fromYUp(1, 0, 0, 0, 0, 1, 0, 1, 0);
inline const glm::dmat3 fromZUp(1, 0, 0, 0, -1, 0, 0, 0, 1);

struct Model {
    /// Centimetres to the file's unit, and whether the file said so.
    double unit = 100;
    bool statesUnit = true;
    /// From the file's axes to ours.
    glm::dmat3 axes = fromYUp;
    std::vector<ModelNode> nodes = {};
    std::vector<Joint> joints = {};
    std::vector<ModelVertex> vertices = {};
    /// Three to a triangle.
    std::vector<std::uint32_t> indices = {};
    std::vector<ModelClip> clips = {};
    std::vector<ModelCamera> cameras = {};
    std::vector<ModelNote> notes = {};
    /// The buffers, material files and textures that it names, as whole paths.
    std::vector<std::string> sideFiles = {};
};

/// Whether every index in the model is in range, so that other code need not check.
bool isWhole(const Model& model);

/// The nodes that a person would know by name, without those that the reader makes up for pivots.
bool isBone(const ModelNode& node);
std::optional<std::size_t> boneIndex(const Model& model, std::string_view name);
/// Null when there is none of that name.
const ModelClip* clipCalled(const Model& model, std::string_view name);
Phrase phraseOf(const ModelNote& note);

} // namespace twoshot
