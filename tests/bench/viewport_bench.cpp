// Sets the viewport against a bare Qt 3D window. Each is a program of its own, so that start-up and memory are too.

#include "tests/bench/probes.h"

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

void viewportAgainstAFloor(benchmark::State& state) {
    while (state.KeepRunning()) {
        const Probed floor = probe(TWOSHOT_FLOOR_PROBE);
        const Probed viewport = probe(TWOSHOT_VIEWPORT_PROBE);
        if (floor.lines.size() < 2 || viewport.lines.size() < 3) {
            state.SkipWithError("it needs a display with OpenGL");
            break;
        }
        state.counters["frameTime"] = viewport.lines[1].toDouble() / floor.lines[1].toDouble();
        state.counters["startUp"] = viewport.startUp / floor.startUp;
        state.counters["memory"] = viewport.memory / floor.memory;
        state.counters["framesForAnEdit"] = viewport.lines[2].toDouble() / viewport.lines[1].toDouble();
    }
}

BENCHMARK(viewportAgainstAFloor)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
