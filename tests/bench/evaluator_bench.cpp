// Times the two-shot solve and a whole locked frame against the usual iterative solve.

#include "core/base/angles.h"
#include "core/evaluator/lockon/two_shot_solver.h"
#include "core/evaluator/step.h"

#include <benchmark/benchmark.h>

namespace twoshot {
namespace {

/// Gaps of 2 to 25 m, at several headings and heights, under the default preset.
std::vector<TwoShotProblem> problems() {
    constexpr int count = 256;
    std::vector<TwoShotProblem> all;
    for (int i = 0; i < count; ++i) {
        const double heading = wrapDegrees(i * 137.5);
        const Vec3 line = axesOf({.yaw = heading}).toWorld({200 + 2300.0 * i / (count - 1), 0, 20.0 * (i % 5 - 2)});
        all.push_back({TwoShot{}.playerSpot, TwoShot{}.targetSpot, line, heading, 350, Lens(90, wideAspect)});
    }
    return all;
}

Vec3 playerAsSeen(const TwoShotProblem& problem) {
    return normalize(problem.lens.rayThrough(problem.playerSpot)) * problem.arm;
}

/// Stands so that the player is on their spot, turns so that the target is, and relaxes. Like the solve, it works in
/// the plane of the line, with the same `Angle`, and does nothing in a pass that could be done before the first.
Rotation solveIteratively(const TwoShotProblem& problem) {
    constexpr int maxPasses = 24;
    constexpr double relaxation = 0.7;
    const Vec2 tolerance = 5e-4 * problem.lens.frustumSize();
    const Vec3 player = playerAsSeen(problem);
    const Vec3 ray = problem.lens.rayThrough(problem.targetSpot);
    const Vec2 wanted(ray.y, ray.z);
    const double gap = groundLength(problem.line);
    const double rise = problem.line.z;

    Vec2 turn(0);
    for (int pass = 0; pass < maxPasses; ++pass) {
        const Angle yaw = Angle::ofDegrees(turn.x);
        const Angle pitch = Angle::ofDegrees(turn.y);
        const double ahead = gap * yaw.cosine;
        const Vec3 target = player + Vec3(ahead * pitch.cosine + rise * pitch.sine, -gap * yaw.sine,
                                          rise * pitch.cosine - ahead * pitch.sine);
        const Vec2 seen = Vec2(target.y, target.z) / target.x;
        if (all(lessThan(abs(seen - wanted), tolerance))) {
            break;
        }
        turn += relaxation * Vec2((Angle{1, seen.x} - Angle{1, wanted.x}).degrees(),
                                  (Angle{1, seen.y} - Angle{1, wanted.y}).degrees());
    }
    return {turn.y, problem.lineYaw + turn.x};
}

Rotation solveDirectly(const TwoShotProblem& problem) {
    static constexpr Limits wide{.comeRound = 85, .minPitch = -80, .maxPitch = 80};
    Deviations deviations;
    return solveTwoShot(problem, wide, deviations).rotation;
}

template <Rotation (*Solve)(const TwoShotProblem&)>
void solving(benchmark::State& state) {
    const std::vector<TwoShotProblem> all = problems();
    std::size_t next = 0;
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(Solve(all[next++ % all.size()]));
    }
    double worst = 0;
    for (const TwoShotProblem& problem : all) {
        const Vec3 target = playerAsSeen(problem) + axesOf(Solve(problem)).toLocal(problem.line);
        worst = std::max(worst, distance(problem.lens.spotOf(target).value_or(Spot(9)), problem.targetSpot));
    }
    state.counters["worstError"] = worst;
}

/// The player circles while the gap goes from 2 to 25 m and back, under the default preset and rig.
void lockedFrame(benchmark::State& state) {
    constexpr int frames = 1800;
    std::vector<Actor> players;
    for (int i = 0; i < frames; ++i) {
        const double heading = 360.0 * i / frames;
        players.push_back({.position = axesOf({.yaw = heading}).forward * (1150 * std::cos(toRadians(heading)) - 1350),
                           .yaw = heading});
    }
    const Actor target{.id = 1};
    const CameraAssets assets{{}, {std::make_shared<LockOnPreset>()}};
    CameraState camera;
    preallocate(camera);
    const Request lock{ToggleLock{}};
    step(assets, camera, {.player = players.back(), .others = {&target, 1}, .requests = {&lock, 1}}, 0);

    std::size_t next = 0;
    for ([[maybe_unused]] const auto pass : state) {
        benchmark::DoNotOptimize(
            &step(assets, camera, {.player = players[next++ % frames], .others = {&target, 1}}, 1.0 / 60));
    }
    if (!camera.frame.target) {
        state.SkipWithError("the lock did not hold");
    }
}

BENCHMARK(solving<solveIteratively>)->Name("iterativeSolve");
BENCHMARK(solving<solveDirectly>)->Name("solve");
BENCHMARK(lockedFrame);

} // namespace
} // namespace twoshot
