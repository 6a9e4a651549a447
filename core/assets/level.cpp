#include "core/assets/level.h"

#include "core/assets/rig.h"
#include "core/assets/shared_settings.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

namespace twoshot {
namespace {

constexpr Range validSize{0, farthestCoordinate};

bool isBox(const Volume& volume) {
    return volume.shape == VolumeShape::Box;
}

bool isSphere(const Volume& volume) {
    return volume.shape == VolumeShape::Sphere;
}

bool asksForView(const Volume& volume) {
    return !volume.view.empty();
}

double volumePriority(const Volume& /*volume*/) {
    return priority::volume;
}

double volumeBlendTime(const Volume& /*volume*/) {
    return defaultViewBlendTime;
}

double volumeMargin(const Volume& volume) {
    return defaultMargin(asksForView(volume));
}

constexpr std::array wallSettings{
    Setting{.key = "center",
            .field = field<&Wall::center>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .label = uiText("Level", "Centre"),
            .tip = uiText("Level", "The middle of the box.")},
    Setting{.key = "size",
            .field = field<&Wall::size>,
            .unit = Unit::Centimetres,
            .range = validSize,
            .resets = false,
            .label = uiText("Level", "Size"),
            .tip = uiText("Level", "Its whole length, breadth and height.")},
    Setting{.key = "yaw",
            .field = field<&Wall::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .label = uiText("Level", "Turned By"),
            .tip = uiText("Level", "About the upright.")},
    Setting{
        .key = "prop",
        .field = field<&Wall::isProp>,
        .label = uiText("Level", "Moving Prop"),
        .tip = uiText(
            "Level",
            "It stands for a door or a crate: it blocks no sight, and only a rig that counts moving props avoids it.")},

};

constexpr std::array shapeOptions{
    Option{"box", uiText("Level", "Box")},
    Option{"sphere", uiText("Level", "Sphere")},
};

constexpr std::array volumeSettings{
    Setting{.key = "name",
            .field = field<&Volume::name>,
            .resets = false,
            .label = uiText("Level", "Name"),
            .tip = uiText("Level", "What the readout calls it.")},
    Setting{.key = "shape",
            .field = field<&Volume::shape>,
            .options = shapeOptions,
            .resets = false,
            .label = uiText("Level", "Shape"),
            .tip = uiText("Level", "A box or a sphere.")},
    Setting{.key = "center",
            .field = field<&Volume::center>,
            .unit = Unit::Centimetres,
            .range = validCoordinate,
            .resets = false,
            .label = uiText("Level", "Centre"),
            .tip = uiText("Level", "The middle of the volume.")},
    Setting{.key = "size",
            .field = field<&Volume::size>,
            .unit = Unit::Centimetres,
            .range = validSize,
            .resets = false,
            .appliesWhen = bound<isBox>,
            .label = uiText("Level", "Size"),
            .tip = uiText("Level", "Its whole length, breadth and height.")},
    Setting{.key = "radius",
            .field = field<&Volume::radius>,
            .unit = Unit::Centimetres,
            .range = validSize,
            .resets = false,
            .appliesWhen = bound<isSphere>,
            .label = uiText("Level", "Radius"),
            .tip = uiText("Level", "From the centre to its edge.")},
    Setting{.key = "yaw",
            .field = field<&Volume::yaw>,
            .unit = Unit::Degrees,
            .range = validAngle,
            .appliesWhen = bound<isBox>,
            .label = uiText("Level", "Turned By"),
            .tip = uiText("Level", "About the upright.")},
    Setting{.key = "preset",
            .field = field<&Volume::preset>,
            .refersTo = Reference::LockOn,
            .resets = false,
            .label = uiText("Level", "Asks For The Preset"),
            .tip = uiText("Level", "The preset that it requests while the player's frame point is inside.")},
    Setting{.key = "view",
            .field = field<&Volume::view>,
            .refersTo = Reference::Rig,
            .resets = false,
            .label = uiText("Level", "Asks For The View"),
            .tip = uiText("Level", "The rig that it asks the director for meanwhile.")},
    Setting{
        .key = "priority",
        .field = field<&Volume::priority>,
        .unit = Unit::Count,
        .range = validPriority,
        .fallback = bound<volumePriority>,
        .label = uiText("Level", "Priority"),
        .tip = uiText(
            "Level",
            "The highest wins, and the newest request on a tie. Unticked it is 20, or for a view, the view's own.")},
    Setting{.key = "blendTime",
            .field = field<&Volume::blendTime>,
            .unit = Unit::Seconds,
            .range = validBlendTime,
            .fallback = bound<volumeBlendTime>,
            .appliesWhen = bound<asksForView>,
            .label = uiText("Level", "Blend Time"),
            .tip = uiText("Level", "The time taken to reach the view. Unticked, the view's own.")},
    Setting{.key = "margin",
            .field = field<&Volume::margin>,
            .unit = Unit::Centimetres,
            .range = validLength,
            .fallback = bound<volumeMargin>,
            .label = uiText("Level", "Leaves By"),
            .tip = uiText("Level", "How far past its edge the player must go before it lets go, so that standing on "
                                   "the edge does not flicker.")},
};

} // namespace

bool contains(const Volume& volume, const Vec3& point, double margin) {
    if (isSphere(volume)) {
        return distance(point, volume.center) <= volume.radius + margin;
    }
    const Vec3 local = axesOf({.yaw = volume.yaw}).toLocal(point - volume.center);
    return all(lessThanEqual(abs(local), volume.size / 2.0 + margin));
}

const Table& tableOf(TableTag<Wall>) {
    return tableFrom<Wall, wallSettings>();
}

const Table& tableOf(TableTag<Volume>) {
    return tableFrom<Volume, volumeSettings>();
}

} // namespace twoshot
