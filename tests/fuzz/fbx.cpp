#include "io/import/reader/fbx/fbx_scene.h"
#include "io/import/reader/refusal.h"
#include "tests/fuzz/promises.h"
#include "tests/fuzz/target.h"

void twoshot::test::fuzz(std::string_view bytes) {
    // Few samples keep a long take quick.
    constexpr std::size_t mostSamples = 2000;
    try {
        require(isWhole(readFbx(bytes, ModelContents::Everything, mostSamples).model), "its indices are in range");
        requireASoundImport({readFbx(bytes, ModelContents::Cameras, mostSamples).model});
    } catch (const Refusal& refusal) {
        require(refusal.note.isFatal(), "a refusal gives its reason");
    }
}
