#include "core/capi/reference_frame.h"

#include "core/capi/camera.h"

using namespace twoshot;

std::optional<Hit> LevelInFrame::sweep(const Vec3& from, const Vec3& to, double radius) const {
    const Axes axes = axesOf(m_space.rotation);
    const std::optional<Hit> hit =
        m_level.sweep(m_space.origin + axes.toWorld(from), m_space.origin + axes.toWorld(to), radius);
    return hit ? std::optional(Hit{hit->fraction, axes.toLocal(hit->normal)}) : std::nullopt;
}

TwoshotStatus twoshot_camera_set_reference_frame(TwoshotCamera* camera, const TwoshotReferenceFrame* frame) {
    if (!camera || (frame && (!isSized(frame) || frame->id == 0))) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    if (!frame) {
        camera->reference = {};
        return TWOSHOT_OK;
    }
    const std::optional<Vec3> origin = pointFrom(frame->origin);
    const std::optional<Rotation> rotation = rotationFrom(frame->pitch, frame->yaw, frame->roll);
    if (!origin || !rotation) {
        return TWOSHOT_BAD_ARGUMENT;
    }
    camera->reference = {frame->id, {*origin, *rotation}};
    return TWOSHOT_OK;
}
