// Runs the benchmarks. Each has a small case and a large one in its first argument, and their ratio is printed.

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
            if (!run.error_occurred) {
                m_times[run.run_name.function_name + arguments.substr(rest)].emplace_back(arguments.substr(0, rest),
                                                                                          run.GetAdjustedRealTime());
            }
        }
    }

    void Finalize() override {
        for (const auto& [name, times] : m_times) {
            std::printf("%-32s %s costs %.2f times %s\n", name.c_str(), times.back().first.c_str(),
                        times.back().second / times.front().second, times.front().first.c_str());
        }
    }

private:
    std::map<std::string, std::vector<std::pair<std::string, double>>> m_times;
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
