#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    const QByteArray file = QByteArrayView(bytes).toByteArray();
    if (const std::variant<Model, Issue> read = readChan(file, {}); std::holds_alternative<Model>(read)) {
        requireASoundImport({std::get<Model>(read), {}, file});
    }
}
