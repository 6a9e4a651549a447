// Reads one model for Twoshot, in a process of its own, since a bad file can make Assimp abort or run away. The model
// goes to standard output. Progress lines, and then any error, go to standard error.

#include "io/import/model_bytes.h"
#include "io/import/reader/assimp_model.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace {

void limitMemory([[maybe_unused]] unsigned long long megabytes) {
#if __has_include(<sys/resource.h>)
    rlimit memory{};
    getrlimit(RLIMIT_AS, &memory);
    memory.rlim_cur = std::min<rlim_t>(memory.rlim_cur, megabytes << 20U);
    setrlimit(RLIMIT_AS, &memory);
    const rlimit noDump{};
    setrlimit(RLIMIT_CORE, &noDump);
#endif
}

int read(const QString& file) {
    using namespace twoshot;
    const auto result = readWithAssimp(
        file, [](double fraction) { std::fprintf(stderr, "progress %d\n", static_cast<int>(fraction * 100)); });
    if (const std::string* reason = std::get_if<std::string>(&result)) {
        std::fprintf(stderr, "reason %s\n", reason->c_str());
        return 1;
    }
    QFile output;
    const QByteArray bytes = bytesOf(*std::get_if<Model>(&result));
    return output.open(stdout, QIODevice::WriteOnly) && output.write(bytes) == bytes.size() && output.flush() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Twoshot runs this itself: twoshot-model-reader FILE MEGABYTES\n", stderr);
        return 2;
    }
    limitMemory(arguments[2].toULongLong());
    try {
        return read(arguments[1]);
    } catch (const std::bad_alloc& failure) {
        std::fprintf(stderr, "reason %s\n", failure.what());
        return 1;
    }
}
