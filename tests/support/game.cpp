#include "tests/support/game.h"

#include "tests/support/geometry.h"

#include <utility>

namespace twoshot::test {

Actor fighter(ActorId id, const Vec3& feet) {
    return {.id = id, .position = feet, .frameHeight = 130};
}

Preset presetCalled(const std::string& name, const std::function<void(LockOnPreset&)>& change) {
    auto preset = std::make_shared<LockOnPreset>();
    preset->name = name;
    if (change) {
        change(*preset);
    }
    return {preset};
}

LoadedRig loaded(Rig rig) {
    return {std::make_shared<Rig>(std::move(rig))};
}

Game::Game(double bearing) : others{fighter(enemyId, axesOf({.yaw = bearing}).forward * 2000.0)} {
    preset.name = "Base";
    tick(0);
}

Game::Game(Rig start) : rig(std::move(start)), others{fighter(enemyId, {2000, 0, 0})} {
    tick(0);
}

void Game::run(const Vec3& velocity, double seconds) {
    play(seconds, [&, from = player.position](double time) { player.position = from + velocity * time; });
}

const Frame& Game::tick(double seconds, const std::vector<Request>& requests) {
    const Preset borrowed{{std::shared_ptr<void>(), &preset}};
    const LoadedRig own{{std::shared_ptr<void>(), &rig}, idleShot};
    return frame = step({own, borrowed}, state,
                        {player, others, aspect, look, requests, volumes, level ? &*level : nullptr, timeScale, axes,
                         props ? &*props : nullptr, options, externalView, reference},
                        seconds);
}

void Game::settleOn(const Vec3& feet) {
    enemy().position = feet;
    ask({LockOn{enemyId}});
    tick(8);
}

void Game::play(double seconds, const std::function<void(double)>& before, const std::function<void(double)>& after) {
    constexpr double rate = 120;
    for (long i = 1; i <= std::lround(seconds * rate); ++i) {
        const double time = static_cast<double>(i) / rate;
        if (before) {
            before(time);
        }
        tick(1 / rate);
        if (after) {
            after(time);
        }
    }
}

double Game::worstJolt(int milliseconds, const std::vector<Request>& atTheStart, Vec3& velocity) {
    double worst = 0;
    for (int i = 0; i < milliseconds; ++i) {
        const Vec3 before = pose().position;
        player.position.y += 0.3;
        tick(0.001, i == 0 ? atTheStart : std::vector<Request>{});
        const Vec3 now = (pose().position - before) / 0.001;
        worst = std::max(worst, distance(now, std::exchange(velocity, now)));
    }
    return worst;
}

void Game::undamp() {
    preset.dynamics.enabled = preset.follow.enabled = false;
}

void Game::build(const std::vector<Wall>& walls, bool hasGround) {
    level.emplace(Fight{.ground = hasGround, .walls = walls});
}

Spot Game::spotOf(const Actor& actor) const {
    return seenAt(pose(), actor.framePoint(), aspect);
}

double edgeDistance(const Spot& spot) {
    return std::isfinite(spot.x + spot.y) ? std::max(std::abs(spot.x), std::abs(spot.y)) : HUGE_VAL;
}

double turnBetween(const Rotation& first, const Rotation& second) {
    return std::hypot(std::remainder(first.yaw - second.yaw, 360.0), first.pitch - second.pitch);
}

} // namespace twoshot::test
