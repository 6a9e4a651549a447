#include "io/import/reader/memory_cap.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <psapi.h>
#else
#include <sys/resource.h>
#endif

namespace twoshot {

#ifdef __linux__
void capMemory(std::uint64_t bytes) {
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    memory.rlim_cur = std::min<rlim_t>(memory.rlim_cur, bytes);
    setrlimit(RLIMIT_AS, &memory);
    const rlimit noDump{};
    setrlimit(RLIMIT_CORE, &noDump);
}
#else
namespace {

std::uint64_t peakMemory() {
#ifdef _WIN32
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return std::max(counters.PeakWorkingSetSize, counters.PeakPagefileUsage);
#else
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<std::uint64_t>(usage.ru_maxrss);
#endif
}

} // namespace

// macOS and Wine take a limit and do not keep to it, so the process watches itself.
void capMemory(std::uint64_t bytes) {
#ifdef _WIN32
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
#endif
    std::thread([bytes] {
        while (peakMemory() <= bytes) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
        std::fputs("bad_alloc\n", stderr);
        std::fflush(stderr);
        std::_Exit(1);
    }).detach();
}
#endif

} // namespace twoshot
