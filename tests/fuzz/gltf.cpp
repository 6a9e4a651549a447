#include "io/import/reader/gltf/gltf_scene.h"
#include "io/import/reader/refusal.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    const QByteArray content = QByteArrayView(bytes).toByteArray();
    try {
        // The file stands in for any that it names, too.
        GltfFile file(content, [&](const QString& /*name*/) { return QByteArray(content); });
        requireASoundImport({readGltf(file, ModelContents::Everything).model});
        copiesOf(file, 0);
    } catch (const Refusal& refusal) {
        require(refusal.note.isFatal(), "a refusal gives its reason");
    }
}
