#pragma once

#include "core/assets/shot/composed.h"
#include "core/base/curve.h"

namespace twoshot {

/// The numbers of a key that are played as curves. Each key has only those that its kind and modes read.
enum class Channel : std::uint8_t {
    X,
    Y,
    Z,
    Distance,
    OrbitYaw,
    OrbitPitch,
    PlaceAcross,
    PlaceUp,
    AnchorX,
    AnchorY,
    AnchorZ,
    Growth,
    Pitch,
    Yaw,
    AimAcross,
    AimUp,
    AimX,
    AimY,
    AimZ,
    Roll,
    FieldOfView,
    FitFraction,
    Focus,
    Aperture
};
constexpr std::size_t channelCount = static_cast<std::size_t>(Channel::Aperture) + 1;

/// A channel's slopes at a key, in its unit per second.
struct Tangent {
    Channel channel = Channel::X;
    double arrive = 0;
    double leave = 0;
    UnknownKeys unknownKeys = {};

    bool operator==(const Tangent&) const = default;
};

/// Times the way to the next key by the distance travelled, whatever shape its curves have.
struct KeyPace {
    bool enabled = false;
    /// The speeds at the two ends, as multiples of the mean.
    double leaves = 1;
    double arrives = 1;

    bool operator==(const KeyPace&) const = default;
};

/// Any faster at an end, and the camera would have to go back on its way.
constexpr double fastestPace = 3;

struct ShotKey {
    double time = 0;
    Vec3 position{0};
    Rotation rotation = {};
    Composed composed = {};
    double fieldOfView = 90;
    double focusDistance = 300;
    double aperture = 2.8;
    Interpolation interpolation = Interpolation::Smooth;
    std::string marker = {};
    bool useTangents = false;
    bool brokenTangents = false;
    /// A channel with no row keeps its automatic tangent.
    std::vector<Tangent> tangents = {};
    /// The editor set the tangents, so that an edit of timing left the path alone. A change of pose frees them.
    bool keepsShape = false;
    /// Above 0, the key was added this far through a blend between two keys of different kinds. The blend plays on
    /// through it, for as long as it is neither moved nor posed anew.
    double onBlendAt = 0;
    KeyPace pace = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotKey&) const = default;
};

constexpr double maxShotKeys = 100000;

inline bool isPlaced(const ShotKey& key) {
    return !key.composed.enabled;
}
/// Whether the two are played as curves through their numbers: both placed, or composed with the same anchors and
/// modes.
bool areAlike(const ShotKey& first, const ShotKey& second);

const Table& tableOf(TableTag<Rotation>);
const Table& tableOf(TableTag<Tangent>);
const Table& tableOf(TableTag<KeyPace>);
const Table& tableOf(TableTag<ShotKey>);

} // namespace twoshot
