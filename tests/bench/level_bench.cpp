// Times loading a room, sweeping through it and fighting in it, alone and as one of ten in a row.

#include "core/fight/preview/stage_level.h"
#include "core/fight/preview/take.h"
#include "core/fight/replay/paths.h"
#include "io/audit/level_mapping.h"
#include "io/import/model_reading.h"
#include "tests/support/blockouts.h"
#include "tests/support/spectator.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QtEndian>

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

constexpr int roomWidth = 10;

/// The sample room with its nodes repeated along X. It is empty without the sample.
QByteArray tiledRoom(int tiles) {
    constexpr qsizetype headers = 20;
    QByteArray file = contentOf(TWOSHOT_SAMPLES "room.glb");
    if (file.size() < headers) {
        return {};
    }
    const qsizetype textSize = qFromLittleEndian<quint32>(file.constData() + 12);
    QJsonObject root = QJsonDocument::fromJson(file.mid(headers, textSize)).object();
    QJsonArray nodes;
    QJsonArray roots;
    for (int tile = 0; tile < tiles; ++tile) {
        QJsonArray children;
        for (const auto& node : root.value("nodes").toArray()) {
            children.append(nodes.size());
            nodes.append(node);
        }
        roots.append(nodes.size());
        nodes.append(QJsonObject{{"children", children}, {"translation", QJsonArray{tile * roomWidth, 0, 0}}});
    }
    root["nodes"] = nodes;
    root["scenes"] = QJsonArray{QJsonObject{{"nodes", roots}}};
    QByteArray text = QJsonDocument(root).toJson(QJsonDocument::Compact);
    text.append((4 - text.size() % 4) % 4, ' ');
    file.replace(headers, textSize, text);
    qToLittleEndian(static_cast<quint32>(file.size()), file.data() + 8);
    qToLittleEndian(static_cast<quint32>(text.size()), file.data() + 12);
    return file;
}

void loadLevel(benchmark::State& state) {
    const QTemporaryDir folder;
    writeContent(folder.filePath("room.glb"), tiledRoom(static_cast<int>(state.range())));
    while (state.KeepRunning()) {
        if (const ReadModel read = readModel(folder.filePath("room.glb")); read.model) {
            state.counters["triangles"] = static_cast<double>(read.model->model.indices.size()) / 3;
        } else {
            state.SkipWithError("room.glb is missing");
        }
    }
}

/// Arms of 350 cm with the usual probe, from anywhere in any of the rooms.
void sweepLevel(benchmark::State& state) {
    const QTemporaryDir folder;
    writeContent(folder.filePath("room.glb"), tiledRoom(static_cast<int>(state.range())));
    const ReadModel read = readModel(folder.filePath("room.glb"));
    if (!read.model) {
        state.SkipWithError("room.glb is missing");
    }
    const StageLevel level({.level = {"room"}, .ground = false}, {{"room", read.model}});
    Dice dice(1);
    while (state.KeepRunning()) {
        const auto room = static_cast<double>(dice.below(static_cast<std::size_t>(state.range())));
        Vec3 from(room * roomWidth * 100 + dice.between(-450, 450), dice.between(-450, 450), 130);
        // A hundred from about one place, as a few frames make.
        for (int sweep = 0; sweep < 100; ++sweep) {
            from += dice.point(3) * Vec3(1, 1, 0);
            benchmark::DoNotOptimize(level.sweep(from, from + normalize(dice.point(1)) * 350.0, 20));
        }
    }
}

/// Locked frames at 60 fps, with their sweeps, of a duel that wanders round the first room.
void lockInLevel(benchmark::State& state) {
    const QTemporaryDir folder;
    writeContent(folder.filePath("room.glb"), tiledRoom(static_cast<int>(state.range())));
    const ReadModel read = readModel(folder.filePath("room.glb"));
    if (!read.model) {
        state.SkipWithError("room.glb is missing");
    }
    std::vector<Wall> fence;
    for (const double side : {-470.0, 470.0}) {
        fence.push_back({{side, 0, 200}, {40, 1000, 400}});
        fence.push_back({{0, side, 200}, {1000, 40, 400}});
    }
    Dice dice(1);
    Fight duel = wanderingDuel(fence, 20, dice);
    duel.walls.clear();
    duel.level = {"room"};
    duel.ground = false;
    Staging staging = duelStagingOf(duel);
    staging.models = {{"room", read.model}};
    const Take take(staging, 60, wideAspect);
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(60 * duel.duration))) {
        take.playThrough(duel.duration,
                         [](double, const Input&, const Frame& frame) { benchmark::DoNotOptimize(&frame); });
    }
}

/// The whole of the room's map on one core, its plan and its duels included.
void mapOfLevel(benchmark::State& state) {
    const ReadModel read = readModel(TWOSHOT_SAMPLES "room.glb");
    if (!read.model) {
        state.SkipWithError("room.glb is missing");
    }
    Fight fight = defaultStage();
    fight.level = {"room"};
    fight.ground = false;
    Staging staging = duelStagingOf(fight);
    staging.models = {{"room", read.model}};
    double seconds = 0;
    while (state.KeepRunning()) {
        const LevelMap map = mapLevel(staging, {.threads = 1});
        seconds += static_cast<double>(map.duels) * Duel::duration;
        state.counters["shown"] = 100 * map.whole.shownShare();
    }
    state.counters["secondsPlayed"] = {seconds, benchmark::Counter::kIsRate};
}

BENCHMARK(mapOfLevel)->UseRealTime()->MinTime(3)->Unit(benchmark::kMillisecond);
BENCHMARK(loadLevel)->Arg(1)->Arg(10)->ArgName("rooms")->UseRealTime()->MinTime(3)->Unit(benchmark::kMillisecond);
BENCHMARK(sweepLevel)->Arg(1)->Arg(10)->ArgName("rooms")->MinTime(2)->Unit(benchmark::kMicrosecond);
BENCHMARK(lockInLevel)->Arg(1)->Arg(10)->ArgName("rooms")->MinTime(2)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace twoshot::test
