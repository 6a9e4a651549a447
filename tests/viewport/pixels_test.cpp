#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/program.h"
#include "viewport/render/still.h"
#include "widgets/look/theme.h"

#include <QScreen>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// The bounds of the pixels that have a figure's hue, in any light.
QRect boundsOf(const QColor& colour, const QImage& image) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            if (std::abs(pixel.hue() - colour.hue()) < 10 && pixel.saturation() > 80) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

/// Whether a figure covers its spot, and stands about it as one 180 cm tall with its frame point at 130 cm does.
bool standsOn(const Spot& spot, const QColor& colour, const QImage& image) {
    const QPoint point = QPointF((0.5 + spot.x) * image.width(), (0.5 - spot.y) * image.height()).toPoint();
    const QRect figure = boundsOf(colour, image);
    const double fractionAbove = static_cast<double>(point.y() - figure.top()) / figure.height();
    const bool isCovered = boundsOf(colour, image.copy(QRect(point - QPoint(5, 5), QSize(11, 11)))).isValid();
    return isCovered && std::abs(fractionAbove - 50.0 / 180) < 0.05 &&
           std::abs(figure.center().x() - point.x()) < figure.height() / 8;
}

QImage screenOf(const Editor& editor, const QRectF& place) {
    const QRect area = place.toRect().translated(editor.canvas().mapTo(&editor.window, QPoint()));
    return editor.window.screen()
        ->grabWindow(editor.window.winId(), area.x(), area.y(), area.width(), area.height())
        .toImage();
}

bool showsBothOn(const TwoShot& spots, const QImage& image) {
    return standsOn(spots.playerSpot, theme::player, image) && standsOn(spots.targetSpot, theme::target, image);
}

} // namespace

class PixelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aLevelShowsItsTexturesAndWhatIsBehindItsCutOuts() {
        // Two walls fill the picture. The nearer is red above and clear below, and the further is green.
        const QTemporaryDir folder;
        QImage texture(16, 16, QImage::Format_ARGB32);
        texture.fill(Qt::green);
        texture.save(folder.filePath("far.png"));
        texture.fill(Qt::red);
        std::fill_n(texture.scanLine(8), texture.sizeInBytes() / 2, 0);
        texture.save(folder.filePath("near.png"));
        writeContent(folder.filePath("a.mtl"), "newmtl near\nmap_Kd near.png\nnewmtl far\nmap_Kd far.png\n");
        const QByteArray wall = "o NAME\nusemtl NAME\nv X 0 -4\nv X 0 4\nv X 8 4\nv X 8 -4\nf -4/1 -3/2 -2/3 -1/4\n";
        writeContent(folder.filePath("a.obj"), "mtllib a.mtl\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n" +
                                                   QByteArray(wall).replace("NAME", "near").replace('X', '3') +
                                                   QByteArray(wall).replace("NAME", "far").replace('X', '4'));
        Fight fight = defaultStage();
        fight.level.path = "a";
        Staging staging{.fight = std::make_shared<Fight>(fight),
                        .models = {{"a", readModel(folder.filePath("a.obj")).model}}};
        StillCamera camera({160, 90});
        const auto hueAt = [&](int y) {
            return camera.picture({{0, 0, 400}, {}, 60}, sceneryOf(staging, 0)).pixelColor(70, y).hue();
        };
        VERIFY_NEAR(hueAt(20), 0, 3);
        VERIFY_NEAR(hueAt(70), 120, 3);
        fight.levelParts = {{.name = "near", .isDrawn = false}};
        staging.fight = std::make_shared<Fight>(fight);
        VERIFY_NEAR(hueAt(20), 120, 3);
    }

    static void bothMannequinsAreOnTheirSpots() {
        Editor editor;
        QVERIFY(editor.canvas().usesOpenGL());
        editor.trigger("cameraView");
        // The timeline grows for a fight, and the picture shrinks.
        const auto picture = [&] { return editor.canvas().cameraPane()->picture; };
        // The fighters are moving, so only an undamped lock is exact; and a marker would cover the target's spot.
        for (const char* feature : {"/dynamics/enabled", "/follow/enabled", "/markers/enabled"}) {
            QVERIFY(editor.document.apply("Switch Off", setSetting(*editor.document.asset(), feature, false)));
        }
        QVERIFY(
            editor.document.apply("Keep The Side", setSetting(*editor.document.asset(), "/line/side", "asAuthored")));
        editor.trigger("readout");
        for (const Spot& wanted : {Spot(0.1, 0.04), Spot(-0.32, 0.12)}) {
            editor.openAsset("duel.lockon.json");
            drag(editor.canvas(), picture().pointOf(editor.preset().twoShot.targetSpot).toPoint(),
                 picture().pointOf(wanted).toPoint());
            const TwoShot spots = editor.preset().twoShot;
            VERIFY_NEAR(distance(spots.targetSpot, wanted), 0, 0.005);
            // The fight shows the same picture without the rings, which have the figures' colours.
            editor.openAsset("duel.fight.json");
            QTRY_VERIFY(showsBothOn(spots, screenOf(editor, picture().rect)));
            // Again once it is at rest, and drawn smooth.
            QTest::qWait(400);
            QVERIFY(showsBothOn(spots, screenOf(editor, picture().rect)));
        }
    }

    static void theStageShowsBothWhereTheyStand() {
        Editor editor;
        editor.openAsset("orbit.shot.json");
        for (const char* mode : {"bothViews", "stageView"}) {
            editor.trigger(mode);
            const Pane stage = *editor.canvas().stagePane();
            const auto isSeen = [&](const Vec3& hips, const QColor& colour) {
                const QPointF point = stage.picture.pointOf(seenAt(stage.camera, hips, stage.picture.aspect()));
                return boundsOf(colour, screenOf(editor, {point - QPointF(2, 2), QSizeF(5, 5)})).isValid();
            };
            QTRY_VERIFY(isSeen({0, 0, 92}, theme::player) && isSeen({300, 0, 92}, theme::target));
        }
    }

    static void aWallHidesTheTargetFromTheCameraButNotFromTheStage() {
        Editor editor;
        editor.openAsset("duel.fight.json");
        Fight fight = defaultStage();
        fight.walls = {{{150, 0, 200}, {20, 3000, 400}}};
        QVERIFY(editor.document.apply("Build", {fight}));
        const auto shows = [&](const QColor& colour) {
            return boundsOf(colour, screenOf(editor, editor.canvas().rect())).isValid();
        };
        editor.trigger("cameraView");
        QTRY_VERIFY(shows(theme::player) && !shows(theme::target));
        editor.trigger("stageView");
        QTRY_VERIFY(shows(theme::player) && shows(theme::target));
    }

    static void focusDimsWhatIsNotSharp() {
        Editor editor;
        editor.trigger("cameraView");
        const auto sky = [&] {
            return screenOf(editor, {editor.canvas().cameraPane()->picture.pointOf({0.05, 0.3}), QSizeF(1, 1)})
                .pixelColor(0, 0)
                .value();
        };
        QTRY_VERIFY(sky() > theme::skyTop.value());
        const int clear = sky();
        const Json onThePlayer = Json::Object{{"enabled", true}, {"sharp", "player"}};
        QVERIFY(editor.document.apply("Focus", setSetting(*editor.document.asset(), "/focus", onThePlayer)));
        QTRY_VERIFY(sky() < clear * 0.75);
    }

    static void renderDrawsTheSamePictureAtAnySize() {
        const QTemporaryDir folder;
        for (const QSize size : {QSize(640, 360), QSize(2100, 1400)}) {
            const Finished run =
                runTwoshot({"render", starterFile("duel.fight.json"), "-o", folder.filePath("a.png"), "--time", "2",
                            "--size", QString("%1x%2").arg(size.width()).arg(size.height())},
                           {}, true);
            QCOMPARE(run.exitCode, 0);
            QVERIFY2(run.messages.startsWith("Drawn at 30 fps and "), qPrintable(run.messages));
            const QImage image(folder.filePath("a.png"));
            QCOMPARE(image.size(), size);
            QVERIFY(showsBothOn({}, image));
        }
    }
};

ADD_TO_SUITE(PixelsTest);

} // namespace twoshot::test

#include "pixels_test.moc"
