#pragma once

#include "core/fight/preview/take.h"

namespace twoshot {

/// A baked camera is held in memory whole. This is an hour at over 240 fps.
constexpr std::size_t maxBakedFrames = 1'000'000;

struct BakedKey {
    double time;
    Pose pose;
    double focus = 0;
    /// The f-number, or 0 for no depth of field.
    double aperture = 0;
    /// The next key is on the other side of a cut.
    bool isBeforeCut = false;
};

struct NamedTime {
    double time;
    std::string name;
};

/// A camera as a file holds it. Its yaw and roll go on past 180°.
struct BakedCamera {
    std::string name;
    double framesPerSecond;
    double aspect;
    double nearPlane;
    /// The keys from `bake`, and the same camera on whole frames only, up to the first frame at or past the end.
    std::vector<BakedKey> keys;
    std::vector<BakedKey> frames;
    /// The start and each cut, with the name of the block that follows. Then the markers, in order.
    std::vector<NamedTime> cutList = {};
    std::vector<NamedTime> markers = {};

    double duration() const { return keys.back().time; }
    bool zooms() const;
    bool cuts() const { return std::ranges::any_of(keys, &BakedKey::isBeforeCut); }

    /// For readers that merge keys which lie close: the two keys of a cut are at least a 64th of a frame apart.
    std::vector<BakedKey> keysWithRoomAtCuts() const;
};

/// A key on every frame and one at the very end. Each cut gets a key on either side, an instant apart, so that a
/// player who interpolates at a higher rate shows nothing in between. The times stay distinct as 32-bit floats.
std::vector<BakedKey> bake(Take& take, double framesPerSecond);

/// The rate says only where the keys fall. The take keeps its own steps, so the keys lie on the camera that it shows.
BakedCamera bakeCamera(Take& take, double framesPerSecond, std::string name);

} // namespace twoshot
