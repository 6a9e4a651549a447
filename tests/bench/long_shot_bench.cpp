// Times reading a shot with a key on every frame, and playing it to its end.

#include "core/assets/asset_text.h"
#include "io/project/staging.h"
#include "tests/support/shots.h"

#include <benchmark/benchmark.h>
#include <numeric>

namespace twoshot::test {
namespace {

void loadAndPlay(benchmark::State& state) {
    std::vector<long> frames(static_cast<std::size_t>(state.range()));
    std::iota(frames.begin(), frames.end(), 0);
    const std::string text = assetText(keyedOn(frames));
    while (state.KeepRunning()) {
        const Library library{{"shot", std::make_shared<Asset>(parseAsset(text).asset.value_or(Asset()))}};
        const Take take(stagingOf(library, "shot"), 30, wideAspect);
        take.playThrough(take.duration(),
                         [](double, const Input&, const Frame& frame) { benchmark::DoNotOptimize(&frame); });
        state.counters["seconds"] = take.duration();
    }
}

BENCHMARK(loadAndPlay)->Arg(10'000)->Arg(100'000)->ArgName("keys")->MinTime(4)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
