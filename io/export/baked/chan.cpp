#include "core/base/engine_space.h"
#include "io/export/baked/formats.h"
#include "io/export/baked/writing.h"

namespace twoshot {

QByteArray encodeChan(const BakedCamera& camera) {
    std::string text;
    for (std::size_t frame = 0; frame < camera.frames.size(); ++frame) {
        const Pose& pose = camera.frames[frame].pose;
        const Vec3 place = pointIn(Space::YUp, pose.position);
        const Vec3 turn = yUpAnglesOf(pose.rotation);
        const double lens = verticalFieldOfView(pose.fieldOfView, camera.aspect);
        text += std::to_string(frame) + '\t' +
                numberList({place.x, place.y, place.z, turn.x, turn.y, turn.z, lens}, "\t") + '\n';
    }
    return QByteArray::fromStdString(text);
}

} // namespace twoshot
