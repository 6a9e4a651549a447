// The viewport alone. It prints the time of its first picture, of a frame of the duel, and of an edit at the end of a
// 60 s fight.

#include "tests/bench/frame_timing.h"
#include "tests/bench/probes.h"
#include "viewport/viewport_canvas.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QTest>

int main(int argc, char** argv) {
    using namespace twoshot;
    const QApplication application(argc, argv);
    theme::apply();
    Document document;
    document.open(Project::starter(), "duel.lockon.json");
    Preview preview(document);
    ViewportCanvas canvas(document, preview);
    canvas.setMode(ViewMode::Camera);
    canvas.setGuides({.depthOfField = false});
    canvas.resize(test::probedSize);
    canvas.show();
    if (!canvas.usesOpenGL() || !QTest::qWaitForWindowExposed(&canvas)) {
        return 1;
    }

    const auto play = [&](int frame) {
        preview.playhead().moveTo(preview.take().duration() * frame / test::probedFrames);
        QCoreApplication::processEvents();
    };
    test::printTimeOf(1, play);
    test::printTimeOf(test::probedFrames, play);

    const auto lengthened = [](Staging staging) {
        staging.fight = std::make_shared<Fight>(test::repeatedFor(*staging.fight, 60));
        return staging;
    };
    preview.setVisit(Preview::Visit{"60 s", lengthened});
    preview.seek(60);
    test::printTimeOf(40, [&](int edit) {
        LockOnPreset preset = *document.assetAs<LockOnPreset>();
        preset.twoShot.playerSpot.x = -0.1 - 0.001 * edit;
        document.apply("Edit", Edit{preset});
        QCoreApplication::processEvents();
    });
}
