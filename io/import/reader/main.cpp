// Reads one model for Twoshot, in a process of its own, since a bad file can make Assimp abort or run away. The model
// goes to standard output; if it is refused, one that holds only the reason. Progress goes to standard error.

#include "io/import/model_bytes.h"
#include "io/import/reader/any_format.h"
#include "io/import/reader/refusal.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/resource.h>
#endif

namespace {

/// Nor does a crash leave a dump, or wait behind a dialog.
void limitMemory(unsigned long long megabytes) {
#ifdef _WIN32
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    limits.ProcessMemoryLimit = megabytes << 20U;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
#else
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    memory.rlim_cur = std::min<rlim_t>(memory.rlim_cur, megabytes << 20U);
    setrlimit(RLIMIT_AS, &memory);
    const rlimit noDump{};
    setrlimit(RLIMIT_CORE, &noDump);
#endif
}

twoshot::Model readOrRefuse(const QString& file, twoshot::ModelContents wanted, const QString& megabytes) {
    using namespace twoshot;
    try {
        return readAnyFormat(file, wanted, [](double fraction) {
            std::fprintf(stderr, "progress %d\n", static_cast<int>(fraction * 100));
        });
    } catch (const Refusal& refusal) {
        return {.notes = {refusal.note}};
    } catch (const std::bad_alloc&) {
        return {.notes = {{ModelLoss::NeedsMoreMemory, megabytes.toStdString()}}};
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace twoshot;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 4) {
        std::fputs("Twoshot runs this itself: twoshot-model-reader FILE MEGABYTES everything|cameras\n", stderr);
        return 2;
    }
    limitMemory(arguments[2].toULongLong());
    const ModelContents wanted = arguments[3] == "cameras" ? ModelContents::Cameras : ModelContents::Everything;
    const QByteArray bytes = bytesOf(readOrRefuse(arguments[1], wanted, arguments[2]));
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    QFile output;
    return output.open(stdout, QIODevice::WriteOnly) && output.write(bytes) == bytes.size() && output.flush() ? 0 : 1;
}
