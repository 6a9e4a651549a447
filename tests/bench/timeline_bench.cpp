// Times the real window on a shot of 100 keys and on one of 10,000.

#include "core/editing/shot/block_edits.h"
#include "tests/support/shot_editor.h"

#include <QApplication>
#include <QMouseEvent>

#include <benchmark/benchmark.h>

namespace twoshot::test {
namespace {

constexpr long framesApart = 3;

enum Kind : std::uint8_t { PlacedKeys, ComposedKeys, PlacedInBlocks };
enum Zoom : std::uint8_t { WholeShot, TenSeconds };

/// The editor on such a shot, with the middle key selected and in view.
struct Bench : ShotEditor {
    static Shot shotFor(const benchmark::State& state) {
        Shot shot;
        for (long i = 0; i < state.range(0); ++i) {
            const double time = static_cast<double>(i * framesApart) / 30;
            ShotKey key = state.range(1) == ComposedKeys ? composedKey(time) : ShotKey{time, {-400, 0, 150}};
            (isPlaced(key) ? key.position.y : key.composed.placement.pitch) = 20 * std::sin(time);
            shot.keys.push_back(key);
        }
        for (const double share : {0.15, 0.3, 0.75, 0.9}) {
            shot = state.range(1) == PlacedInBlocks ? cutAtFrame(shot, share * durationOf(shot)).shot : shot;
        }
        return shot;
    }

    explicit Bench(const benchmark::State& state)
        : ShotEditor(shotFor(state)), middle(static_cast<double>(state.range(0) * framesApart) / 2) {
        while (state.range(2) == TenSeconds && at(middle + 300).x() - at(middle).x() < timeline().width() * 0.6) {
            turnWheel(timeline(), at(middle), 1);
        }
        click(middle);
    }

    double middle;
};

void repaint(benchmark::State& state) {
    const Bench editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        editor.timeline().repaint();
    }
}

/// A press, twenty moves over 100 pixels with every view repainted after each, and the drop.
void keyDrag(benchmark::State& state) {
    Bench editor(state);
    Timeline& timeline = editor.timeline();
    for ([[maybe_unused]] const auto pass : state) {
        const Shot before = editor.shot();
        QPointF point = editor.at(editor.middle);
        QTest::mousePress(&timeline, Qt::LeftButton, {}, point.toPoint());
        const auto moveBy = [&](double pixels) {
            point.rx() += pixels;
            QMouseEvent move(QEvent::MouseMove, point, timeline.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, {});
            QCoreApplication::sendEvent(&timeline, &move);
            QCoreApplication::processEvents();
        };
        for (int move = 0; move < 20; ++move) {
            moveBy(5);
        }
        // On to a free frame, if it has ended on one that has a key.
        const double frameWidth = (editor.at(editor.middle + 3000).x() - editor.at(editor.middle).x()) / 3000.0;
        for (const Asset* shown = editor.document.asset(); shown == editor.document.asset();) {
            moveBy(frameWidth);
        }
        QTest::mouseRelease(&timeline, Qt::LeftButton, {}, point.toPoint());
        QCoreApplication::processEvents();

        state.PauseTiming();
        if (editor.shot() == before) {
            state.SkipWithError("the drag moved nothing");
        }
        editor.undo();
        state.ResumeTiming();
    }
}

void addCases(benchmark::internal::Benchmark* cases) {
    cases->ArgsProduct({{100, 10000}, {PlacedKeys, ComposedKeys, PlacedInBlocks}, {WholeShot, TenSeconds}})
        ->ArgNames({"keys", "kind", "zoomed"})
        ->Unit(benchmark::kMillisecond);
}

BENCHMARK(repaint)->Apply(addCases);
BENCHMARK(keyDrag)->Apply(addCases);

} // namespace
} // namespace twoshot::test
