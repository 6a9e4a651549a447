// Reads one model for Twoshot, in a process of its own, since a bad file can make Assimp abort or run away. The model
// goes to standard output; if it is refused, one that holds only the reason. Progress goes to standard error.

#include "io/import/model_bytes.h"
#include "io/import/reader/any_format.h"
#include "io/import/reader/memory_cap.h"
#include "io/import/reader/refusal.h"

#include <QCoreApplication>
#include <QFile>

#include <cstdio>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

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
    capMemory(arguments[2].toULongLong() << 20U);
    const ModelContents wanted = arguments[3] == "cameras" ? ModelContents::Cameras : ModelContents::Everything;
    const QByteArray bytes = bytesOf(readOrRefuse(arguments[1], wanted, arguments[2]));
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    QFile output;
    return output.open(stdout, QIODevice::WriteOnly) && output.write(bytes) == bytes.size() && output.flush() ? 0 : 1;
}
