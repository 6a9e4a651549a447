// Counts what a player would see of seeded duels in each kind of level, and the sweeps that it takes.

#include "tests/support/blockouts.h"
#include "tests/support/spectator.h"

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

constexpr unsigned duelsOfEachKind = 20;
constexpr double duelLength = 22;

void roam(benchmark::State& state, std::span<const Blockout> kinds, bool keepsTheWalls) {
    Spectator seen;
    Spectator unwalled;
    while (state.KeepRunning()) {
        for (const Blockout kind : kinds) {
            for (unsigned seed = 1; seed <= duelsOfEachKind; ++seed) {
                Dice dice(100 + seed);
                std::vector<Wall> walls = wallsOf(kind, dice);
                const Fight duel = wanderingDuel(std::move(walls), duelLength, dice);
                Fight open = duel;
                open.walls.clear();
                seen.watch(duelStagingOf(keepsTheWalls ? duel : open));
                unwalled.watch(duelStagingOf(open));
            }
        }
    }
    state.counters = {{"shown", seen.percentOf(seen.shown)},
                      {"target", seen.percentOf(seen.targetShown)},
                      {"faded", seen.percentOf(seen.faded)},
                      {"jumpsAMinute", seen.perMinute(seen.jumps)},
                      {"throughWalls", seen.throughWalls},
                      {"turning", seen.turned / unwalled.turned},
                      {"sweeps", static_cast<double>(seen.sweeps) / seen.steps},
                      {"mostSweeps", seen.mostSweeps}};
}

const bool addedRoaming = [] {
    const auto add = [](const std::string& name, std::span<const Blockout> kinds, bool keepsTheWalls) {
        benchmark::RegisterBenchmark(("Roaming/" + name).c_str(), roam, kinds, keepsTheWalls)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    };
    add("open", blockouts, false);
    for (const Blockout& kind : blockouts) {
        add(nameOf(kind), {&kind, 1}, true);
    }
    add("all", blockouts, true);
    return true;
}();

} // namespace
} // namespace twoshot::test
