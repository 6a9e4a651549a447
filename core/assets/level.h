#pragma once

#include "core/assets/priorities.h"
#include "core/settings/field.h"

// The walls and volumes of a fight.
namespace twoshot {

/// A box that stops the camera and blocks sight. Actors pass through it.
struct Wall {
    Vec3 center{-500, 0, 150};
    Vec3 size{40, 1000, 300};
    double yaw = 0;
    bool isProp = false;
    UnknownKeys unknownKeys = {};

    bool operator==(const Wall&) const = default;
};

enum class VolumeShape : std::uint8_t { Box, Sphere };

/// A trigger volume that requests a preset, a view or both while the player's frame point is in it.
struct Volume {
    std::string name = {};
    VolumeShape shape = VolumeShape::Box;
    Vec3 center{0, 0, 150};
    Vec3 size{600, 600, 300};
    double radius = 300;
    double yaw = 0;
    std::string preset = {};
    std::string view = {};
    std::optional<double> priority = {};
    std::optional<double> blendTime = {};
    std::optional<double> margin = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Volume&) const = default;
};

/// The default hysteresis: how far past its edge the player must go to leave a volume.
constexpr double defaultMargin(bool asksForView) {
    return asksForView ? 15 : 50;
}

/// Whether the point is inside, or no more than `margin` outside.
bool contains(const Volume& volume, const Vec3& point, double margin = 0);

const Table& tableOf(TableTag<Wall>);
const Table& tableOf(TableTag<Volume>);

} // namespace twoshot
