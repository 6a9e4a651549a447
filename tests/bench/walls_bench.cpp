// Times one edit in the real window, of a fight in a town of 500 walls and in one of 5,000.

#include "core/assets/asset_text.h"
#include "io/project/files.h"
#include "tests/support/blockouts.h"
#include "tests/support/editor.h"

#include <QApplication>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

/// The same duel among the same pillars, with more and more walls round about.
Fight townOf(std::size_t wallCount) {
    Dice dice(1);
    Fight fight = wanderingDuel(wallsOf(Blockout::Colonnade, dice), 20, dice);
    for (int i = 0; fight.walls.size() < wallCount; ++i) {
        const Vec3 centre = axesOf({.yaw = i * 137.5}).forward * (3000 + 300 * std::sqrt(i));
        fight.walls.push_back({centre + Vec3(0, 0, 200), {300, 40, 400}, dice.between(0, 180)});
    }
    fight.lockOn = "a.lockon.json";
    return fight;
}

/// From the edit until every view has been painted, with the playhead at 15 s.
void editAmongWalls(benchmark::State& state) {
    const QTemporaryDir folder;
    const bool editsAWall = state.range(1) != 0;
    for (const auto& [name, asset] :
         {std::pair("a.lockon.json", Asset(LockOnPreset{})),
          std::pair("a.fight.json", Asset(townOf(static_cast<std::size_t>(state.range(0)))))}) {
        writeFile(folder.filePath(name), QByteArray::fromStdString(assetText(asset)));
    }
    Editor editor;
    editor.window.open(folder.filePath(editsAWall ? "a.fight.json" : "a.lockon.json"));
    editor.preview.seek(15);
    double value = 40;
    for ([[maybe_unused]] const auto pass : state) {
        value = 85 - value;
        editor.document.apply(
            "Edit", setSetting(*editor.document.asset(), editsAWall ? "/walls/100/yaw" : "/limits/comeRound", value));
        editor.window.repaint();
    }
}

BENCHMARK(editAmongWalls)
    ->ArgsProduct({{500, 5000}, {0, 1}})
    ->ArgNames({"walls", "ofAWall"})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace twoshot::test
