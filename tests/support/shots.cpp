#include "tests/support/shots.h"

namespace twoshot::test {

Shot placedShot() {
    return {.name = "Placed",
            .keys = {{.time = 0, .position = {-250, 210, 150}, .rotation = {-4.9, -28.3, 0}, .fieldOfView = 62},
                     {.time = 1.2, .position = {130, 430, 95}, .rotation = {2.2, -81.4, -4}, .fieldOfView = 56},
                     {.time = 2, .position = {330, 470, 110}, .rotation = {-2.2, -94.9, -2}, .fieldOfView = 58},
                     {.time = 3, .position = {560, 500, 230}, .rotation = {-15.7, -118.4, 0}, .fieldOfView = 64}}};
}

Shot keyedOn(const std::vector<long>& frames) {
    Shot shot;
    for (const long frame : frames) {
        shot.keys.push_back({.time = static_cast<double>(frame) / 30, .position = {frame, 0, 0}});
    }
    return shot;
}

std::vector<long> framesOf(const Shot& shot) {
    std::vector<long> frames;
    for (const ShotKey& key : shot.keys) {
        const long frame = std::lround(key.time * 30);
        frames.push_back(key.time == static_cast<double>(frame) / 30 ? frame : -1);
    }
    return frames;
}

ShotKey composedKey(double time) {
    return {.time = time, .composed = {.enabled = true}};
}

ShotKey twoShotKey(double time) {
    ShotKey key = composedKey(time);
    key.composed.placement.mode = PlacementMode::AnchorAtScreen;
    key.composed.placement.spot = {-0.2, -0.1};
    key.composed.aim.spot = {0.15, 0.1};
    key.fieldOfView = 60;
    return key;
}

std::vector<Shot> shotsOfEveryKind() {
    ShotKey full = twoShotKey(0);
    Composed& form = full.composed;
    form.placement.zones.enabled = form.aim.zones.enabled = true;
    form.placement.distanceSpeed = 3;
    form.lens.roles = {{}, {"player"}};
    form.focus.mode = FocusMode::Anchor;
    full.useTangents = full.brokenTangents = true;
    full.tangents = {{Channel::Roll, 5, 9}};
    full.pace = {true, 0.5, 1.5};
    const auto anchorsOf = [](ShotKey& key) {
        return std::array{&key.composed.placement.anchor, &key.composed.aim.anchor, &key.composed.focus.anchor};
    };
    double lean = 1;
    for (Anchor* anchor : anchorsOf(full)) {
        anchor->roles = {{"player", 1}, {"target", lean *= 3}};
        anchor->bodies = {{"player"}, {"target"}};
        anchor->offset = {lean, 5, 10};
        anchor->point = {40 * lean, 30, 100};
    }

    std::vector<ShotKey> keys(7, full);
    for (const AnchorKind kind : {AnchorKind::Centre, AnchorKind::Bodies, AnchorKind::Point}) {
        ShotKey& key = keys[static_cast<std::size_t>(kind)];
        key.composed.placement.mode = PlacementMode::AnchorOrbit;
        key.composed.placement.distance = 700;
        for (Anchor* anchor : anchorsOf(key)) {
            anchor->kind = kind;
        }
    }
    keys[4].composed.placement = {.mode = PlacementMode::Fixed, .position = {-300, 200, 150}};
    keys[4].composed.aim.mode = AimMode::Keyed;
    keys[5].composed.placement.mode = PlacementMode::AnchorOrbit;
    keys[5].composed.placement.distance = 900;
    keys[5].composed.lens.mode = LensMode::Fit;
    keys[6].composed = {};

    std::vector<Shot> shots;
    for (const ShotKey& key : keys) {
        Shot& shot = shots.emplace_back(Shot{
            .markers = {{"one", 0.5, "Jab", "player", ClipEnd::End, 0.2}, {"two", 1}},
            .shakes = {{0.2}, {1}},
            .timeScales = {{0.3}, {1.4}},
            .blocks = {{"near"}, {"far", 1.9}},
            .sounds = {{"a.wav"}, {"b.wav", 1}},
            .lensKeys = {{1.9, 40, Interpolation::Smooth, "", "far"}, {2, 60, Interpolation::Smooth, "", "far"}},
            .focusKeys = {{1.9, 100, Interpolation::Smooth, "", "far"}, {2, 600, Interpolation::Smooth, "", "far"}},
            .rollKeys = {{1.9, 4, Interpolation::Smooth, "", "far"}, {2, 6, Interpolation::Smooth, "", "far"}},
            .letterboxKeys = {{0.5, 0}, {1.5, 1}},
            .fadeKeys = {{0.5, 0}, {1.5, 1}}});
        for (const double time : {0.0, 1.0, 2.0}) {
            shot.keys.push_back(key);
            shot.keys.edit(shot.keys.size() - 1).time = time;
        }
    }
    shots.push_back(shots.back());
    shots.back().blocks.back().shot = "parry.shot.json";
    return shots;
}

Body human(const Vec3& feet, double yaw) {
    return {feet, yaw, 130, 180, 35};
}

ShotScene sceneOf(const Body& player, const Body& target) {
    return {[=](std::string_view role) {
        return role == playerRole || role == targetRole ? std::optional(role == playerRole ? player : target)
                                                        : std::nullopt;
    }};
}

} // namespace twoshot::test
