// Opens, scrubs and audits a textured level of a million triangles, and one of a tenth of that.

#include "core/assets/asset_text.h"
#include "core/fight/preview/scenery.h"
#include "io/project/play_check.h"
#include "tests/bench/probes.h"
#include "tests/support/blockouts.h"
#include "tests/support/suite.h"
#include "viewport/render/still.h"

#include <QImage>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

/// A ribbed pillar of 10,000 triangles, as lines of an OBJ.
QByteArray pillarAt(double x, double z) {
    constexpr int rings = 51;
    constexpr int sides = 101;
    QByteArray text;
    for (int i = 0; i < rings * sides; ++i) {
        const int ring = i / sides;
        const double turn = 3.6 * (i % sides);
        const double radius = 0.5 + 0.03 * sineOf(10 * turn);
        text += QString::asprintf("v %.4f %.2f %.4f\nvt %.3f %.2f\n", x + radius * cosineOf(turn), ring * 0.1,
                                  z + radius * sineOf(turn), turn / 360, ring * 0.04)
                    .toUtf8();
        if (ring > 0 && i % sides > 0) {
            text += QString("f -1/-1 -2/-2 -%1/-%1 -%2/-%2\n").arg(sides + 2).arg(sides + 1).toUtf8();
        }
    }
    return text;
}

/// A duel among pillars in a spiral, each with a texture of its own. It is made once for each size.
QString fightAmongPillars(std::int64_t triangles) {
    static const QTemporaryDir root;
    const QDir folder(root.filePath(QString::number(triangles)));
    if (root.isValid() && !folder.exists() && folder.mkpath(".")) {
        QByteArray level = "mtllib level.mtl\n";
        QByteArray materials;
        for (int pillar = 0; pillar < triangles / 10'000; ++pillar) {
            const QByteArray name = "p" + QByteArray::number(pillar);
            QImage texture(512, 512, QImage::Format_RGB32);
            texture.fill(QColor::fromHsv(pillar * 37 % 360, 100, 200));
            texture.save(folder.filePath(name + ".png"));
            materials += "newmtl " + name + "\nmap_Kd " + name + ".png\n";
            const double away = 2.5 * std::sqrt(pillar + 2);
            level += "o " + name + "\nusemtl " + name + '\n' +
                     pillarAt(away * cosineOf(137.5 * pillar), away * sineOf(137.5 * pillar));
        }
        Dice dice(1);
        Fight duel = wanderingDuel({}, 20, dice);
        duel.level = {"level.obj"};
        writeContent(folder.filePath("level.obj"), level);
        writeContent(folder.filePath("level.mtl"), materials);
        writeContent(folder.filePath("a.fight.json"), QByteArray::fromStdString(assetText(duel)));
    }
    return folder.filePath("a.fight.json");
}

Staging stagingOfFile(const QString& file) {
    const Project project = Project::around(file);
    return stagingWithModels(project, project.assets(), project.pathOf(file), {}, readingModels());
}

void openTexturedLevel(benchmark::State& state) {
    const QString fight = fightAmongPillars(state.range());
    while (state.KeepRunning()) {
        state.counters["triangles"] =
            static_cast<double>(stagingOfFile(fight).models.at("level.obj")->model.indices.size()) / 3;
    }
}

/// A jump of the playhead, and its picture.
void scrubTexturedLevel(benchmark::State& state) {
    Take take(stagingOfFile(fightAmongPillars(state.range())), 60, wideAspect);
    StillCamera camera({1280, 720}, 1);
    Dice dice(1);
    const auto scrub = [&] {
        const double time = dice.between(0, take.duration());
        return !camera.picture(take.frameAt(time).camera.pose, sceneryOf(take.staging(), time)).isNull();
    };
    if (!scrub()) {
        state.SkipWithError("there is no OpenGL");
    }
    while (state.KeepRunning()) {
        scrub();
    }
}

void auditTexturedLevel(benchmark::State& state) {
    const QString fight = fightAmongPillars(state.range());
    while (state.KeepRunning()) {
        probe(TWOSHOT_PROGRAM, {"audit", fight});
    }
}

/// The peak of the command and its reader together.
void memoryForTexturedLevel(benchmark::State& state) {
    const auto peakOf = [](const QString& command, std::int64_t triangles) {
        const QString fight = fightAmongPillars(triangles);
        const QStringList still{"-o", QFileInfo(fight).dir().filePath("still.png")};
        return probe(TWOSHOT_PROGRAM, QStringList{command, fight} + (command == "render" ? still : QStringList()))
                   .memory /
               1024;
    };
    while (state.KeepRunning()) {
        for (const std::string command : {"render", "audit"}) {
            const double megabytes = peakOf(command.c_str(), 1'000'000);
            state.counters[command + "Megabytes"] = megabytes;
            state.counters[command + "AgainstATenth"] = megabytes / peakOf(command.c_str(), 100'000);
        }
    }
}

void atBothSizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(100'000)->Arg(1'000'000)->ArgName("triangles");
}

BENCHMARK(openTexturedLevel)->Apply(atBothSizes)->UseRealTime()->Iterations(2)->Unit(benchmark::kMillisecond);
BENCHMARK(scrubTexturedLevel)->Apply(atBothSizes)->UseRealTime()->Iterations(20)->Unit(benchmark::kMillisecond);
BENCHMARK(auditTexturedLevel)->Apply(atBothSizes)->UseRealTime()->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(memoryForTexturedLevel)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
