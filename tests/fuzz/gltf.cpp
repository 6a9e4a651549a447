#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    // The file stands in for any that it names, too.
    const QByteArray file = QByteArrayView(bytes).toByteArray();
    requireASoundImport(readGltfCameras(file, [&](const QString& /*name*/) { return QByteArray(file); }), false);
}
