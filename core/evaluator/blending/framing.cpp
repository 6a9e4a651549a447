#include "core/evaluator/blending/framing.h"

#include "core/base/angles.h"
#include "core/base/easing.h"

#include <algorithm>

namespace twoshot {
namespace {

constexpr std::array angleChannels{Framing::Pitch, Framing::Yaw, Framing::Roll};

double frustumWidthOf(double fieldOfView) {
    return Lens(fieldOfView, 1).frustumSize().x;
}

} // namespace

Framing difference(const Framing& first, const Framing& second) {
    Framing gap;
    for (std::size_t i = 0; i < gap.channels.size(); ++i) {
        gap.channels[i] = first.channels[i] - second.channels[i];
    }
    for (const Framing::Channel angle : angleChannels) {
        gap.channels[angle] = wrapDegrees(gap.channels[angle]);
    }
    return gap;
}

Framing framingOf(const CameraPose& camera, const Vec3& subject) {
    const auto& [position, rotation, fieldOfView] = camera.pose;
    const Vec3 local = axesOf(rotation).toLocal(subject - position);
    // The offsets are not divided by depth, so that a subject behind the camera can be described too.
    const double frustumSize = frustumWidthOf(fieldOfView);
    return {{rotation.pitch, rotation.yaw, rotation.roll, fieldOfView, local.x, local.y / frustumSize,
             local.z / frustumSize, camera.focus, camera.arm, camera.inverseFStop}};
}

CameraPose cameraOf(const Framing& framing, const Vec3& subject) {
    const auto& [pitch, yaw, roll, lens, depth, across, up, focus, arm, inverseFStop] = framing.channels;
    const Rotation rotation{pitch, wrapDegrees(yaw), roll};
    const double fieldOfView = std::clamp(lens, 1.0, 179.0);
    const double frustumSize = frustumWidthOf(fieldOfView);
    const Vec3 position = subject - axesOf(rotation).toWorld({depth, across * frustumSize, up * frustumSize});
    return {{position, rotation, fieldOfView}, std::max(focus, 0.0), std::max(arm, 0.0), std::max(inverseFStop, 0.0)};
}

Framing mixed(const Framing& from, const Framing& to, double fraction) {
    Framing mix;
    for (std::size_t i = 0; i < mix.channels.size(); ++i) {
        mix.channels[i] = lerp(from.channels[i], to.channels[i], fraction);
    }
    return mix;
}

MovingFraming MovingFraming::between(const Framing& now, const Framing& soon, double seconds) {
    // Anything faster is a cut or a teleport, and carrying it into a move would fling the camera.
    constexpr double fastestTurn = 720;
    constexpr double fastestChange = 5000;

    MovingFraming moving{now, difference(soon, now)};
    for (std::size_t i = 0; i < moving.rate.channels.size(); ++i) {
        double& rate = moving.rate.channels[i];
        const double fastest = i <= Framing::FieldOfView ? fastestTurn : fastestChange;
        rate = std::clamp(rate / seconds, -fastest, fastest);
    }
    return moving;
}

} // namespace twoshot
