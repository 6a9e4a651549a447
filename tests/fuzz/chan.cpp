#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    requireASoundImport(readChan(QByteArrayView(bytes).toByteArray(), 1), true);
}
