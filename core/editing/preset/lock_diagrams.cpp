#include "core/editing/preset/lock_diagrams.h"

#include "core/assets/shared_settings.h"
#include "core/base/angles.h"
#include "core/fight/replay/paths.h"

namespace twoshot {
namespace {

SideView::Figure figureOf(const FightActor& actor) {
    const Vec3 feet = groundPoseAt(actor, 0).position;
    const Vec2 place(groundLength(feet), feet.z);
    return {place, actor.height, place + Vec2(0, actor.frameHeight)};
}

SideView::Camera cameraOf(const PosedPair& pair, double steerUp) {
    ShotPreview preview = pair.preview;
    preview.steerRight = 0;
    preview.steerUp = steerUp;
    const Pose pose = reposed(pair, preview).frame.camera.pose;
    return {{-groundLength(pose.position), pose.position.z},
            pose.rotation.pitch,
            verticalFieldOfView(pose.fieldOfView, pair.viewer.aspect) / 2};
}

/// The seconds that the angle outside the dead zone takes to fall from `from` to `to`, integrated over the angle's
/// logarithm.
double timeToTurn(const TurnToLook& look, double from, double to) {
    constexpr int slices = 400;
    const double slice = std::log(std::max(from / to, 1.0)) / slices;
    double seconds = 0;
    for (int i = 0; i < slices; ++i) {
        seconds += slice / (look.turnSpeed * turnScaleAt(look, look.deadZone + to * std::exp((i + 0.5) * slice)));
    }
    return seconds;
}

} // namespace

PlanView planOf(const PosedPair& pair) {
    constexpr int arcSteps = 12;
    const Pose& pose = pair.frame.camera.pose;
    const Axes line = axesOf({.yaw = pair.preview.bearing});
    const auto fromAbove = [&](const Vec3& point) { return Vec2(dot(point, line.right), dot(point, line.forward)); };
    const auto heading = [&](double yaw) { return fromAbove(axesOf({.yaw = yaw}).forward); };

    PlanView plan{.target = fromAbove(framePointAt(pair.target(), 0)),
                  .group = {},
                  .camera = fromAbove(pose.position),
                  .lensEdges = {heading(pose.rotation.yaw - pose.fieldOfView / 2),
                                heading(pose.rotation.yaw + pose.fieldOfView / 2)},
                  .comeRoundArc = {},
                  .comeRound = wrapDegrees(pose.rotation.yaw - pair.preview.bearing)};
    for (const FightActor& member : std::span(pair.fight.actors).subspan(2)) {
        plan.group.push_back(fromAbove(framePointAt(member, 0)));
    }
    const LockOnPreset& preset = pair.viewer.preset.settings();
    for (int i = -arcSteps; i <= arcSteps && choosesAngle(preset); ++i) {
        const double turn = preset.limits.comeRound * i / arcSteps - plan.comeRound;
        plan.comeRoundArc.push_back(fromAbove(axesOf({.yaw = turn}).toWorld(pose.position)));
    }
    return plan;
}

Vec2 SideView::Camera::direction(double side) const {
    const double angle = toRadians(pitch + side * halfAngle);
    return {std::cos(angle), std::sin(angle)};
}

SideView sideViewOf(const PosedPair& pair) {
    const CameraChanges& changes = pair.viewer.preset.settings().camera;
    const Rig& rig = pair.viewer.preset.startingRig(pair.viewer.rig);
    SideView view{.player = figureOf(pair.player()),
                  .target = figureOf(pair.target()),
                  .camera = cameraOf(pair, 0),
                  .steered = {},
                  .armLength = changes.armLength.value_or(rig.thirdPerson.armLength),
                  .fieldOfView = changes.fieldOfView.value_or(rig.fieldOfView)};
    for (const double steerUp : {1.0, -1.0}) {
        if (const SideView::Camera steered = cameraOf(pair, steerUp); steered.place != view.camera.place) {
            view.steered.push_back(steered);
        }
    }
    return view;
}

double armLengthFor(const SideView& view, const Vec2& place) {
    const double change = distance(place, view.player.framePoint) - distance(view.camera.place, view.player.framePoint);
    return std::clamp(std::round(view.armLength + change), validArm.min, validArm.max);
}

double fieldOfViewFor(const SideView& view, const Viewer& viewer, const Vec2& place) {
    constexpr double widestHalf = 89;
    const Vec2 edge = place - view.camera.place;
    const double half = std::abs(wrapDegrees(toDegrees(std::atan2(edge.y, edge.x)) - view.camera.pitch));
    const double real = verticalFieldOfView(2 * std::min(half, widestHalf), 1 / viewer.aspect);
    const double authored =
        authoredFieldOfView(real, viewer.preset.startingRig(viewer.rig).aspectPolicy, viewer.aspect);
    return std::clamp(std::round(authored), validFieldOfView.min, validFieldOfView.max);
}

TurnDiagram turnDiagramOf(const LockOnPreset& preset) {
    const TurnToLook& look = preset.look;
    TurnDiagram diagram;
    if (look.turnSpeed <= 0) {
        return diagram;
    }
    diagram.turn = TurnDiagram::startingAngle - look.deadZone;
    for (std::size_t i = 0; i < diagram.quarters.size(); ++i) {
        diagram.quarters[i] = timeToTurn(look, diagram.turn, diagram.turn * static_cast<double>(3 - i) / 4);
    }
    diagram.arrival = timeToTurn(look, diagram.turn, TurnDiagram::arrivedWithin);
    for (std::size_t i = 0; i < diagram.glide.size(); ++i) {
        diagram.glide[i] = eased(preset.transitions.switchCurve, static_cast<double>(i) / (diagram.glide.size() - 1));
    }
    return diagram;
}

} // namespace twoshot
