// Runs the benchmarks, and prints ratios: between the ends of each one's first argument, and between named pairs.

#include "widgets/look/theme.h"

#include <QApplication>
#include <QStandardPaths>

#include <benchmark/benchmark.h>
#include <cstdio>
#include <map>

namespace {

class RatioReporter final : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            const std::string& arguments = run.run_name.args;
            const std::size_t rest = std::min(arguments.find('/'), arguments.size());
            // One that was skipped took no time.
            if (run.real_accumulated_time > 0 && run.run_type == Run::RT_Iteration) {
                note(m_cases[run.run_name.function_name + arguments.substr(rest)],
                     {arguments.substr(0, rest), run.per_family_instance_index, run.GetAdjustedRealTime()});
            }
        }
    }

    void Finalize() override {
        for (const auto& [name, cases] : m_cases) {
            if (cases.size() > 1) {
                print(name + ' ' + cases.back().name, cases.back().time / cases.front().time, cases.front().name);
            }
        }
        for (const auto& [first, second] :
             {std::pair("iterativeSolve", "solve"), std::pair("lockedFrame", "iterativeSolve")}) {
            if (m_cases.contains(first) && m_cases.contains(second)) {
                print(first, m_cases[first].front().time / m_cases[second].front().time, second);
            }
        }
    }

private:
    struct Case {
        std::string name;
        /// As it was registered, since interleaved runs end in any order.
        std::int64_t order;
        /// The least of any repetitions, which is the one that was least disturbed.
        double time;
    };

    static void note(std::vector<Case>& cases, const Case& run) {
        const auto place = std::ranges::lower_bound(cases, run.order, {}, &Case::order);
        if (place != cases.end() && place->order == run.order) {
            place->time = std::min(place->time, run.time);
        } else {
            cases.insert(place, run);
        }
    }

    static void print(const std::string& first, double ratio, const std::string& second) {
        std::printf("%-48s costs %5.2f times %s\n", first.c_str(), ratio, second.c_str());
    }

    std::map<std::string, std::vector<Case>> m_cases;
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QStandardPaths::setTestModeEnabled(true);
    twoshot::theme::apply();
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
