// Times the audit of the starter duel's preset: against real time, on two cores, and as the work grows.

#include "core/fight/preview/take.h"
#include "io/audit/audit_run.h"
#include "tests/bench/probes.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

AuditPlan stockPlan(std::size_t variations) {
    const Project starter = Project::starter();
    return {auditFightsOf(starter, starter.assets(), "duel.lockon.json", {}), variations};
}

void run(benchmark::State& state, const AuditPlan& plan, unsigned threads) {
    double seconds = 0;
    while (state.KeepRunning()) {
        seconds += static_cast<double>(runAudit(plan, {.threads = threads}).frames) / previewFrameRate;
    }
    state.counters["secondsPlayed"] = {seconds, benchmark::Counter::kIsRate};
}

void auditOnCores(benchmark::State& state) {
    run(state, stockPlan(9), static_cast<unsigned>(state.range()));
}

void auditOfFights(benchmark::State& state) {
    AuditPlan plan = stockPlan(0);
    plan.variations = static_cast<std::size_t>(state.range()) / plan.fights.size() - 1;
    run(state, plan, 1);
}

void auditOfLength(benchmark::State& state) {
    AuditPlan plan = stockPlan(0);
    plan.fights.resize(1);
    Staging& staging = plan.fights.front().staging;
    staging.fight = std::make_shared<Fight>(repeatedFor(*staging.fight, static_cast<double>(state.range())));
    run(state, plan, 1);
}

void auditMemory(benchmark::State& state) {
    const auto peakWith = [](const QString& variations) {
        return probe(TWOSHOT_PROGRAM, {"audit", starterFile("duel.lockon.json"), "--variations", variations}).memory;
    };
    while (state.KeepRunning()) {
        state.counters["withTenTimesTheFights"] = peakWith("199") / peakWith("19");
    }
}

void inRealTime(benchmark::internal::Benchmark* cases) {
    cases->UseRealTime()->MinTime(2)->Unit(benchmark::kMillisecond);
}

BENCHMARK(auditOnCores)->Arg(2)->Arg(1)->ArgName("cores")->Apply(inRealTime);
BENCHMARK(auditOfFights)->Arg(150)->Arg(1500)->ArgName("fights")->Apply(inRealTime);
BENCHMARK(auditOfLength)->Arg(60)->Arg(600)->ArgName("seconds")->Apply(inRealTime);
BENCHMARK(auditMemory)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
