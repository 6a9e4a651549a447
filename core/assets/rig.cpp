#include "core/assets/rig.h"

#include "core/assets/shared_settings.h"

namespace twoshot {
namespace {

Phrase summarizeView(const Rig& rig) {
    return {uiText("Rig", "Third person, lens %1°"), {roundedText(rig.fieldOfView, 0)}};
}

Phrase summarizeArm(const Rig& rig) {
    const double side = rig.thirdPerson.socketOffset.y;
    Text text = uiText("Rig", "%1 m straight behind");
    if (side != 0) {
        text = side > 0 ? uiText("Rig", "%1 m back, over the right shoulder")
                        : uiText("Rig", "%1 m back, over the left shoulder");
    }
    return {text, {metresText(rig.thirdPerson.armLength)}};
}

Phrase summarizeLag(const Rig& rig) {
    const double speed = rig.thirdPerson.positionLagSpeed;
    return speed > 0 ? Phrase{uiText("Rig", "Half way there in %1 s"), {roundedText(std::log(2.0) / speed)}}
                     : Phrase{uiText("Rig", "None")};
}

Phrase summarizeWalls(const Rig& rig) {
    return {uiText("Rig", "Keeps %1 cm clear"), {roundedText(rig.walls.probeRadius, 0)}};
}

constexpr Band cameraBand{0, uiText("Band", "The Camera")};

constexpr Feature viewFeature{&cameraBand, uiText("Rig", "View"), bound<summarizeView>, true};
constexpr Feature armFeature{&cameraBand, uiText("Rig", "Arm"), bound<summarizeArm>, true};
constexpr Feature wallsFeature{&cameraBand, uiText("Rig", "Walls"), bound<summarizeWalls>};
constexpr Feature lagFeature{&feelBand, uiText("Rig", "Lag"), bound<summarizeLag>, true};

constexpr std::array viewOptions{Option{"thirdPerson", uiText("Rig", "Third Person")}};

constexpr std::array aspectOptions{
    Option{"keepHorizontal", uiText("Rig", "Keep The Width")},
    Option{"keepVertical", uiText("Rig", "Keep The Height")},
};

constexpr std::array thirdPersonSettings{
    Setting{.key = "armLength",
            .field = field<&ThirdPerson::armLength>,
            .unit = Unit::Centimetres,
            .range = {0, 10000},
            .label = uiText("Rig", "Arm Length"),
            .tip = uiText("Rig", "How far behind the player's frame point the camera hangs.")},
    Setting{.key = "socketOffset",
            .field = field<&ThirdPerson::socketOffset>,
            .unit = Unit::Centimetres,
            .range = {-10000, 10000},
            .label = uiText("Rig", "Socket Offset"),
            .tip = uiText("Rig", "Shifts the camera at the end of its arm: forward, right and up.")},
    Setting{.key = "positionLagSpeed",
            .field = field<&ThirdPerson::positionLagSpeed>,
            .unit = Unit::PerSecond,
            .range = {0, 1000},
            .feature = &lagFeature,
            .label = uiText("Rig", "Position Lag Speed"),
            .tip = uiText("Rig", "How fast the camera catches up with the player. Lower is lazier; 0 means no lag.")},
};

constexpr std::array wallSettings{
    Setting{.key = "enabled",
            .field = field<&WallAvoidance::enabled>,
            .placement = Placement::Switch,
            .label = uiText("Walls", "Walls"),
            .tip = uiText("Walls", "Shortens the arm to keep the camera out of the level. Characters never count.")},
    Setting{
        .key = "probeRadius",
        .field = field<&WallAvoidance::probeRadius>,
        .unit = Unit::Centimetres,
        .range = {1, 500},
        .label = uiText("Walls", "Keep Clear By"),
        .tip = uiText(
            "Walls",
            "The radius of the sphere that is swept. It grows by itself to take in the corners of the near plane.")},
    Setting{.key = "minDistance",
            .field = field<&WallAvoidance::minDistance>,
            .unit = Unit::Centimetres,
            .range = {0, 500},
            .label = uiText("Walls", "No Closer Than"),
            .tip = uiText("Walls", "Pressed nearer to the player than this, the camera climbs the wall.")},
    Setting{
        .key = "inSpeed",
        .field = field<&WallAvoidance::inSpeed>,
        .unit = Unit::PerSecond,
        .range = anySpeed,
        .label = uiText("Walls", "Comes In At"),
        .tip = uiText(
            "Walls", "How fast it comes in to see the player again; 0 means at once. It never waits to leave a wall.")},
    Setting{.key = "outSpeed",
            .field = field<&WallAvoidance::outSpeed>,
            .unit = Unit::PerSecond,
            .range = anySpeed,
            .label = uiText("Walls", "Goes Out At"),
            .tip = uiText("Walls", "How fast the arm grows back when there is room; 0 means at once.")},
    Setting{
        .key = "patience",
        .field = field<&WallAvoidance::patience>,
        .unit = Unit::Seconds,
        .range = anyBlendTime,
        .placement = Placement::More,
        .label = uiText("Walls", "Lets Things Pass For"),
        .tip = uiText(
            "Walls",
            "How long something may hide the player before the camera comes in, so that a pillar goes by unanswered.")},
};

constexpr std::array rigSettings{
    nameSetting<Rig>,
    Setting{.key = "view",
            .field = field<&Rig::view>,
            .options = viewOptions,
            .feature = &viewFeature,
            .label = uiText("Rig", "Kind"),
            .tip = uiText("Rig", "The kind of camera.")},
    Setting{.key = "fieldOfView",
            .field = field<&Rig::fieldOfView>,
            .unit = Unit::Degrees,
            .range = anyFieldOfView,
            .feature = &viewFeature,
            .label = uiText("Rig", "Field Of View"),
            .tip = uiText("Rig", "The horizontal angle of the lens.")},
    Setting{.key = "aspectPolicy",
            .field = field<&Rig::aspectPolicy>,
            .options = aspectOptions,
            .feature = &viewFeature,
            .placement = Placement::More,
            .label = uiText("Rig", "On Other Screens"),
            .tip = uiText(
                "Rig",
                "What stays as it is at 16:9 when the screen is wider or narrower. It holds for locks and shots too.")},
    Setting{.key = "thirdPerson", .field = field<&Rig::thirdPerson>, .feature = &armFeature},
    Setting{.key = "walls", .field = field<&Rig::walls>, .feature = &wallsFeature},
};

} // namespace

const Table& tableOf(TableTag<ThirdPerson>) {
    return tableFrom<ThirdPerson, thirdPersonSettings>();
}

const Table& tableOf(TableTag<WallAvoidance>) {
    return tableFrom<WallAvoidance, wallSettings>();
}

const Table& tableOf(TableTag<Rig>) {
    return tableFrom<Rig, rigSettings>();
}

} // namespace twoshot
