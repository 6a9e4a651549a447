#pragma once

#include "core/assets/priorities.h"
#include "core/settings/field.h"

// What stands in a fight besides its actors.
namespace twoshot {

/// A box that stops the camera and blocks sight. Actors pass through it.
struct Wall {
    Vec3 center{-500, 0, 150};
    Vec3 size{40, 1000, 300};
    double yaw = 0;
    bool isAProp = false;
    UnknownKeys unknownKeys = {};

    bool operator==(const Wall&) const = default;
};

enum class VolumeShape : std::uint8_t { Box, Sphere };

/// A place that claims a preset, a view or both while the player's frame point is in it.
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

/// How far past its edge the player must go to leave it, when it has no margin of its own.
constexpr double usualMargin(bool asksForAView) {
    return asksForAView ? 15 : 50;
}

/// Whether the point is inside, or no more than `margin` outside.
bool contains(const Volume& volume, const Vec3& point, double margin = 0);

const Table& tableOf(TableTag<Wall>);
const Table& tableOf(TableTag<Volume>);

} // namespace twoshot
