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

/// How a vertex is coloured.
struct Paint {
    glm::vec2 uv{0};
    /// Its index among the model's textures, or -1.
    float texture = -1;
    /// Whatever is less opaque than this is cut out. A negative one makes it translucent instead.
    float cutOff = 0;
    /// Red, green, blue and opacity, which multiply the texture.
    std::array<std::uint8_t, 4> colour{0, 0, 0, 255};
};

/// All of a model's textures are squares of one size, so that it can be drawn at once.
struct ModelTextures {
    std::uint32_t side = 0;
    /// Premultiplied ARGB, from the top row of the first texture.
    std::vector<std::uint32_t> texels = {};

    std::size_t count() const { return side == 0 ? 0 : texels.size() / side / side; }
};

/// The triangles that go by one name: a node's, or those of one of its materials.
struct ModelPart {
    std::string name = {};
    std::uint32_t node = 0;
};

struct ModelVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    Paint paint = {};
    std::uint32_t part = 0;
    bool isSkinned = false;
    std::array<std::uint32_t, 4> joints = {};
    /// They add up to 1.
    std::array<float, 4> weights = {};
};

/// The first three are a node's, and the rest a camera's.
enum class Animated : std::uint8_t { Translation, Rotation, Scale, Lens, Focus, Roll };
enum class Stepping : std::uint8_t { Linear, Step, Cubic };

struct ModelTrack {
    /// Or the camera.
    std::uint32_t node = 0;
    Animated property = Animated::Translation;
    Stepping stepping = Stepping::Linear;
    /// In seconds, rising. There is one at least.
    std::vector<double> times = {};
    /// A rotation is x, y, z, w. A lens is the vertical angle in radians, and a roll is in degrees. A cubic key has
    /// three values: slope in, value, slope out.
    std::vector<glm::dvec4> values = {};

    bool isOfNode() const { return property <= Animated::Scale; }
    bool operator==(const ModelTrack&) const = default;
};

struct ModelClip {
    std::string name = {};
    Interval times = {};
    std::vector<ModelTrack> tracks = {};
};

/// In degrees, for a camera whose file gives none.
constexpr double standInLens = 60;

struct ModelCamera {
    std::string name = {};
    std::uint32_t node = 0;
    /// In its node's space.
    Vec3 forward{0, 0, -1};
    Vec3 up{0, 1, 0};
    /// Horizontal, in degrees.
    double fieldOfView = standInLens;
    double aspect = 16.0 / 9;
    /// In the file's unit.
    std::optional<double> focus = {};
    /// A node that it looks at, whatever its own rotation. Its up is then the world's, or else towards `upTarget`.
    std::optional<std::uint32_t> target = {};
    std::optional<std::uint32_t> upTarget = {};
    /// Clockwise, about the line to its target.
    double roll = 0;
};

/// Something that was left out or guessed at; or, from `Damaged` on, the reason why nothing could be read.
enum class ModelLoss : std::uint8_t {
    MissingTexture,
    BadTriangles,
    UnknownExtension,
    SkippedTake,
    NoLens,
    Curves,
    LensShift,
    PortraitGate,
    Damaged,
    DamagedAtLine,
    DamagedAtByte,
    MissingBuffer,
    NeedsExtension,
    OldFbx,
    TooMuchMotion,
    NeedsMoreMemory,
    UnknownFormat,
    RefusedByAssimp
};

struct ModelNote {
    ModelLoss loss = ModelLoss::MissingTexture;
    std::string subject = {};

    bool isOfCamera() const { return loss >= ModelLoss::NoLens && !isFatal(); }
    bool isFatal() const { return loss >= ModelLoss::Damaged; }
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
    /// The buffers, material files and textures that it names, as whole paths. One that it names relative to itself
    /// starts with the model's own folder, and may go on with `..`.
    std::vector<std::string> sideFiles = {};
    std::vector<ModelPart> parts = {};
    ModelTextures textures = {};
    /// If the file states one.
    std::optional<double> frameRate = {};

    /// False for a bare motion capture, or a file of cameras alone.
    bool hasMesh() const { return !indices.empty(); }
};

/// Whether every index in the model is in range, so that other code need not check.
bool isWhole(const Model& model);

/// Numbers the clip if it has no name, or one that is taken.
void addClip(Model& model, ModelClip clip);
/// From the first key to the last. A track of one key only restates a pose, so its time does not count.
Interval timesOfKeys(std::span<const ModelTrack> tracks);

/// Whether `node` is `ancestor`, or lies below it.
bool isUnder(const Model& model, std::uint32_t node, std::uint32_t ancestor);
std::optional<std::size_t> boneIndex(const Model& model, std::string_view name);
/// Null when there is none of that name.
const ModelClip* clipCalled(const Model& model, std::string_view name);
Phrase phraseOf(const ModelNote& note);

} // namespace twoshot
