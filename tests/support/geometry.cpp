#include "tests/support/geometry.h"

#include <glm/ext/matrix_transform.hpp>
#include <glm/mat3x3.hpp>

#include <numbers>

namespace twoshot::test {
namespace {

glm::dmat3 matrixOf(const Rotation& rotation) {
    glm::dmat4 matrix = glm::rotate(glm::dmat4(1), glm::radians(rotation.yaw), {0, 0, 1});
    matrix = glm::rotate(matrix, glm::radians(-rotation.pitch), {0, 1, 0});
    return {glm::rotate(matrix, glm::radians(-rotation.roll), {1, 0, 0})};
}

double widthAtUnitDepth(const Pose& camera) {
    return 2 * std::tan(glm::radians(camera.fieldOfView / 2));
}

} // namespace

Spot seenAt(const Pose& camera, const Vec3& point, double aspect) {
    const Vec3 local = (point - camera.position) * matrixOf(camera.rotation);
    return local.x > 0 ? Spot(local.y, local.z * aspect) / (local.x * widthAtUnitDepth(camera)) : Spot(INFINITY);
}

Vec3 pointSeenAt(const Pose& camera, const Spot& spot, double distance, double aspect) {
    const Vec3 ray(1, Vec2(spot.x, spot.y / aspect) * widthAtUnitDepth(camera));
    return camera.position + matrixOf(camera.rotation) * normalize(ray) * distance;
}

double degreesOf(double rise, double run) {
    return std::atan2(rise, run) * 180 / std::numbers::pi;
}

double cosineOf(double degrees) {
    return std::cos(degrees * std::numbers::pi / 180);
}

double sineOf(double degrees) {
    return std::sin(degrees * std::numbers::pi / 180);
}

} // namespace twoshot::test
