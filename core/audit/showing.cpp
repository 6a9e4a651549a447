#include "core/audit/showing.h"

#include "core/evaluator/projection/keep_in_frame.h"
#include "core/fight/preview/staging_edits.h"

namespace twoshot {
namespace {

enum class Sighting : std::uint8_t { OutOfFrame, BehindLevel, BehindPlayer, Seen };

/// `player` is null when it is the player who is looked for, or they are not drawn.
Sighting sightingOf(const Body& body, const Body* player, const View& view, const Obstacles& level) {
    constexpr int enough = 2;
    const Vec3 side = shoulderOffsetOf(body, view.eye());
    const auto at = [&](double height) { return body.feet + Vec3(0, 0, body.height * height); };
    int inFrame = 0;
    int inSight = 0;
    int seen = 0;
    for (const Vec3& point : {at(0.92), at(0.72), at(0.53), at(0.78) + side, at(0.78) - side}) {
        if (seen < enough && isWithin(view.spotOf(point), Spot(0.5))) {
            ++inFrame;
            const bool isClear = !level.sweep(view.eye(), point, 0);
            inSight += isClear ? 1 : 0;
            seen += isClear && !(player && passesThrough(*player, view.eye(), point)) ? 1 : 0;
        }
    }
    return static_cast<Sighting>(
        std::ranges::count_if(std::array{inFrame, inSight, seen}, [](int points) { return points >= enough; }));
}

} // namespace

const UnshownNames& namesOf(Unshown reason) {
    static constexpr std::array<UnshownNames, unshownCount> names{{
        {"targetOutOfFrame", uiText("Map", "The target is out of the picture")},
        {"targetBehindLevel", uiText("Map", "The level hides the target")},
        {"targetBehindPlayer", uiText("Map", "The player hides the target")},
        {"playerOutOfFrame", uiText("Map", "The player is out of the picture")},
        {"playerBehindLevel", uiText("Map", "The level hides the player")},
        {"crowded", uiText("Map", "A wall pushes the camera onto the player")},
        {"distorted", uiText("Map", "A wall makes the view too steep or too wide")},
    }};
    return names[static_cast<std::size_t>(reason)];
}

std::optional<Unshown> whyUnshown(const Input& input, const Frame& frame) {
    const Pose& camera = frame.camera.pose;
    const View view(camera, input.aspect);
    const Body player = bodyOf(input.player);
    const bool isDrawn = !frame.rig.hidesPlayer;
    if (const Sighting target =
            sightingOf(bodyOf(input.others.front()), isDrawn ? &player : nullptr, view, *input.obstacles);
        target != Sighting::Seen) {
        return std::array{Unshown::TargetOutOfFrame, Unshown::TargetBehindLevel,
                          Unshown::TargetBehindPlayer}[static_cast<std::size_t>(target)];
    }
    if (const Sighting own = isDrawn ? sightingOf(player, nullptr, view, *input.obstacles) : Sighting::Seen;
        own != Sighting::Seen) {
        return own == Sighting::OutOfFrame ? Unshown::PlayerOutOfFrame : Unshown::PlayerBehindLevel;
    }
    // A camera that was authored close, steep or wide is as its designer wants it.
    if (!frame.deviations.anyWall()) {
        return std::nullopt;
    }
    if (isDrawn && distance(camera.position, player.framePoint()) < 0.61 * player.height) {
        return Unshown::Crowded;
    }
    const bool isSteep = camera.rotation.pitch < -65 && frame.deviations.amount(Cause::WallRise) > 0;
    const bool isWide = camera.fieldOfView > 105 && frame.deviations.amount(Cause::WallWiden) > 0;
    return isSteep || isWide ? std::optional(Unshown::Distorted) : std::nullopt;
}

} // namespace twoshot
