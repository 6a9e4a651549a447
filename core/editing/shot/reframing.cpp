#include "core/editing/shot/reframing.h"

#include "core/base/angles.h"
#include "core/base/numbers.h"
#include "core/evaluator/projection/spot_solve.h"
#include "core/evaluator/shot/anchors.h"
#include "core/evaluator/shot/solving.h"

#include <map>

namespace twoshot {
namespace {

using Values = std::map<Channel, double>;

/// The values that would show this camera, with the anchors left as they are. One that cannot be found is NaN.
Values valuesShowing(const ShotKey& key, const CameraPose& camera, const ShotScene& scene) {
    const Composed& form = key.composed;
    const Pose pose = spaceFor(key, scene).toLocal(camera.pose);
    const View view(pose, scene.aspect);
    AnchorFinder finder(scene);
    const Vec3 anchor = finder.pointOf(form.placement.anchor);
    const Spot unseen(NAN);
    const Spot anchorSpot = view.spotOf(anchor).value_or(unseen);
    const Spot aimSpot = view.spotOf(finder.pointOf(form.aim.anchor)).value_or(unseen);
    const Rotation orbit = rotationAlong(pose.position - anchor);
    const double reach = orbits(form.placement) ? distance(pose.position, anchor) : view.depthOf(anchor);
    using enum Channel;
    return {{X, pose.position.x},
            {Y, pose.position.y},
            {Z, pose.position.z},
            {Distance, reach / finder.growthOf(form, form.placement.growth)},
            {OrbitYaw, orbit.yaw - finder.frameYawOf(form.placement)},
            {OrbitPitch, orbit.pitch},
            {PlaceAcross, anchorSpot.x},
            {PlaceUp, anchorSpot.y},
            {Pitch, pose.rotation.pitch},
            {Yaw, pose.rotation.yaw},
            {AimAcross, aimSpot.x},
            {AimUp, aimSpot.y},
            {Roll, pose.rotation.roll},
            {FieldOfView, authoredFieldOfView(pose.fieldOfView, scene.policy, scene.aspect)},
            {FitFraction, finder.frustumWidthOfBodies(form, pose) / view.lens().frustumSize().x},
            {Focus, camera.focus}};
}

bool showSame(const Pose& first, const Pose& second) {
    const Axes one = axesOf(first.rotation);
    const Axes other = axesOf(second.rotation);
    return distance(first.position, second.position) < 0.05 && distance(one.forward, other.forward) < 1e-4 &&
           distance(one.up, other.up) < 1e-4 && std::abs(first.fieldOfView - second.fieldOfView) < 0.01;
}

Composed formOf(PlacementMode mode, std::string_view standsBy, std::string_view looksAt) {
    Composed form{.enabled = true};
    form.placement.mode = mode;
    form.placement.anchor.role = standsBy;
    form.placement.frame = mode == PlacementMode::AnchorOrbit ? standsBy : "";
    form.aim.mode = looksAt.empty() ? AimMode::Keyed : AimMode::LookAt;
    form.aim.anchor.role = looksAt.empty() ? targetRole : looksAt;
    return form;
}

/// Whether the camera looks roughly along the line. From the side, two spots do not fix its position well.
bool looksAlongPair(const Pose& camera, const ShotScene& scene) {
    const std::optional<Body> player = scene.findRole(playerRole);
    const std::optional<Body> target = scene.findRole(targetRole);
    return player && target &&
           dot(normalize(target->framePoint() - player->framePoint()),
               normalize(target->framePoint() - camera.position)) > 0.7;
}

} // namespace

std::optional<ShotKey> reframed(ShotKey key, const CameraPose& camera, const ShotScene& scene) {
    for (const auto& [channel, value] : valuesShowing(key, camera, scene)) {
        double* kept = valueOf(key, channel);
        if (!kept) {
            continue;
        }
        const Setting& setting = settingOf(channel);

        if (!std::isfinite(value)) {
            return std::nullopt;
        }
        // Finer than anyone sees, and short in a file.
        const int decimals = setting.unit == Unit::ScreenFraction ? 6 : 3;
        const bool isWound = std::ranges::count(unwrappedChannels, channel) > 0;
        *kept = std::clamp(roundTo(isWound ? unwrapNear(value, *kept) : value, decimals), setting.range.min,
                           setting.range.max);
    }
    const ShotSolution shown = solveKey(key, scene);
    const bool holds = isPlaced(key) || (shown.fault == ShotFault::None && showSame(shown.camera.pose, camera.pose));
    return holds ? std::optional(std::move(key)) : std::nullopt;
}

std::optional<ShotKey> reframedAt(const ShotKey& key, Pose pose, const ShotScene& scene) {
    const Composed& form = key.composed;
    if (form.enabled && looksAt(form.aim)) {
        const ShotSpace space = spaceFor(key, scene);
        pose = space.toWorld(
            aimedAt(space.toLocal(pose), {AnchorFinder(scene).pointOf(form.aim.anchor), form.aim.spot}, scene.aspect)
                .pose);
    }
    std::optional<ShotKey> moved = reframed(key, {pose, key.focusDistance}, scene);
    if (moved && !isAtScreen(form.placement)) {
        moved->composed.lens = form.lens;
    }
    return moved;
}

ShotKey composedToShow(const ShotKey& key, const CameraPose& camera, const ShotScene& scene,
                       std::span<const Composed> preferred) {
    using enum PlacementMode;
    std::vector<Composed> forms;
    for (const Composed& form : preferred) {
        forms.insert(forms.end(), 2, form);
        forms.back().lens = {};
    }
    if (looksAlongPair(camera.pose, scene)) {
        forms.push_back(formOf(AnchorAtScreen, playerRole, targetRole));
    }
    forms.insert(forms.end(), {formOf(AnchorOrbit, playerRole, targetRole), formOf(AnchorOrbit, playerRole, playerRole),
                               formOf(AnchorOrbit, targetRole, targetRole), formOf(AnchorOrbit, playerRole, {}),
                               formOf(Fixed, playerRole, {})});
    ShotKey trial = key;
    for (const Composed& form : forms) {
        trial.composed = form;
        if (std::optional<ShotKey> shown = reframed(trial, camera, scene)) {
            return std::move(*shown);
        }
    }
    // Only a lens outside the range gets here, and that is as near as any key could come.
    trial.composed.placement.position = scene.space.upright().toLocal(camera.pose.position);
    return trial;
}

ShotKey keyShowing(const ShotKey& key, const CameraPose& camera, const ShotScene& scene) {
    return isPlaced(key) ? reframed(key, camera, scene).value_or(key)
                         : composedToShow(key, camera, scene, {&key.composed, 1});
}

} // namespace twoshot
