// Times the real window on projects in which one preset is the parent of all the others.

#include "tests/support/editor.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

void writeFamily(const QTemporaryDir& folder, std::int64_t count) {
    writeContent(folder.filePath("base.lockon.json"), json("{'format': 'twoshot.lockon', 'version': 1}"));
    for (int child = 1; child < count; ++child) {
        writeContent(
            folder.filePath(QString("child-%1.lockon.json").arg(child)),
            json("{'format': 'twoshot.lockon', 'version': 1, 'basedOn': 'base.lockon.json', 'camera': {'armLength': " +
                 QByteArray::number(300 + child) + "}}"));
    }
}

void openProject(benchmark::State& state) {
    const QTemporaryDir folder;
    writeFamily(folder, state.range());
    Editor editor;
    while (state.KeepRunning()) {
        editor.document.open(Project::inFolder(folder.path()));
        QCoreApplication::processEvents();
    }
}

void editParent(benchmark::State& state) {
    const QTemporaryDir folder;
    writeFamily(folder, state.range());
    Editor editor;
    editor.document.open(Project::inFolder(folder.path()));
    for (int step = 0; state.KeepRunning(); ++step) {
        editor.document.apply("Edit", setSetting(*editor.document.asset(), "/camera/fieldOfView", 60.0 + step % 2));
        QCoreApplication::processEvents();
    }
}

BENCHMARK(openProject)->Arg(40)->Arg(400)->ArgName("assets")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(editParent)->Arg(40)->Arg(400)->ArgName("assets")->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
