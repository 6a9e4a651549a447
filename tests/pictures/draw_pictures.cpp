// Draws docs/images, each in a function of its name. `./dev pictures NAME...` draws only some.

#include "io/project/staging.h"
#include "tests/support/program.h"
#include "tests/support/shot_editor.h"
#include "viewport/render/still.h"
#include "widgets/audit/audit_view.h"
#include "widgets/audit/everywhere_dialog.h"
#include "widgets/audit/finding_list.h"
#include "widgets/audit/map_dialog.h"
#include "widgets/diagram/diagram.h"
#include "widgets/live/live_bar.h"
#include "widgets/look/theme.h"
#include "widgets/panel/feature_box.h"

#include <QAbstractButton>
#include <QPainter>
#include <QProcess>
#include <QScreen>
#include <QTabWidget>

namespace twoshot::test {
namespace {

constexpr int patience = 120'000;

void keep(const QImage& picture) {
    QVERIFY(picture.save(QString(TWOSHOT_SOURCE_DIR "/docs/images/%1.png").arg(QTest::currentTestFunction())));
}

/// From the screen, since the viewport is a native window. The wait lets its edges be smoothed.
void keep(const QWidget& widget) {
    QTest::qWait(2500);
    const QPoint corner = widget.mapToGlobal(QPoint());
    keep(widget.screen()->grabWindow(0, corner.x(), corner.y(), widget.width(), widget.height()).toImage());
}

void keepTheFeatureOf(Editor& editor, const QString& path, const char* pointer) {
    editor.document.reveal(path, pointer);
    QTest::qWait(300);
    QWidget* box = &editor.row(pointer);
    box->window()->setFocus();
    while (!qobject_cast<FeatureBox*>(box)) {
        box = box->parentWidget();
    }
    keep(box->grab().toImage());
}

void stageAt(Editor& editor, const QString& path, const QString& fight, double time) {
    editor.openAsset(path);
    if (!fight.isEmpty()) {
        editor.preview.setStage(fight);
    }
    editor.preview.seek(time);
    QTest::qWait(200);
}

struct Moment {
    QString path;
    QString fight;
    double time;
};

void keepASheet(const QList<Moment>& moments, int columns) {
    constexpr int gap = 4;
    const QSize cell = QSize(16, 9).scaled(1200 / columns, 1200, Qt::KeepAspectRatio);
    const QSize step = cell + QSize(gap, gap);
    const int count = static_cast<int>(moments.size());
    QImage sheet(step.width() * columns - gap, step.height() * (count / columns) - gap, QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    StillCamera camera(cell);
    const Library library = Project::starter().assets();
    for (int index = 0; index < count; ++index) {
        const auto& [path, fight, time] = moments[index];
        Staging staging = stagingOf(library, path, fight);
        if (const QString rig = rigBeside(library, path); path.startsWith("presets/")) {
            staging.rig = rigAt(library, rig);
        }
        Take take(std::move(staging), 60, wideAspect);
        const Frame frame = take.frameAt(time);
        painter.drawImage(index % columns * step.width(), index / columns * step.height(),
                          camera.picture(frame.camera.pose, sceneryOf(take.staging(), take.fightTime(time), frame)));
    }
    painter.end();
    keep(sheet);
}

} // namespace

class Pictures : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void editor() {
        Editor editor;
        stageAt(editor, "duel.lockon.json", {}, 2);
        keep(editor.window);
    }

    static void gives() {
        Editor editor;
        editor.preview.pose(ShotPreview{.gap = 90});
        keep(editor.find<Diagram>());
    }

    static void camera() {
        Editor editor;
        keepTheFeatureOf(editor, "presets/third-person/third-person.lockon.json", "/camera/armLength");
    }

    static void turn() {
        Editor editor;
        keepTheFeatureOf(editor, "presets/classic-follow/classic-follow.lockon.json", "/look/turnSpeed");
    }

    static void readout() {
        Editor editor;
        editor.trigger("cameraView");
        stageAt(editor, "presets/over-the-shoulder/over-the-shoulder.lockon.json", "fights/corridor.fight.json", 4);
        keep(editor.canvas());
    }

    static void lock() {
        QList<Moment> moments;
        for (const auto& [fight, times] :
             QList<std::pair<QString, QList<double>>>{{"roll-through", {2.6, 3.2, 3.9, 5.4}},
                                                      {"clinch", {1.5, 3.5, 5.5, 7.5}},
                                                      {"leap-over", {2.4, 3.0, 3.6, 5.2}},
                                                      {"giant", {1.5, 3.5, 5.5, 7.5}}}) {
            for (const double time : times) {
                moments.append({"duel.lockon.json", "fights/" + fight + ".fight.json", time});
            }
        }
        keepASheet(moments, 4);
    }

    static void walls() {
        QList<Moment> moments;
        for (const char* fight : {"back-to-a-wall", "roaming-colonnade", "roaming-rooms"}) {
            for (const double time : {2.0, 5.0, 8.0, 10.0}) {
                moments.append({"duel.lockon.json", QString("fights/%1.fight.json").arg(fight), time});
            }
        }
        keepASheet(moments, 4);
    }

    static void presets() {
        QList<Moment> moments;
        for (const char* name : {"third-person", "open-world", "over-the-shoulder", "survival-horror", "boss",
                                 "side-on-duel", "classic-follow", "top-down", "isometric"}) {
            moments.append({QString("presets/%1/%1.lockon.json").arg(name), "duel.fight.json", 2});
        }
        keepASheet(moments, 3);
    }

    static void finisher() {
        QList<Moment> moments;
        for (const char* fight : {"fights/goblin.fight.json", "duel.fight.json", "fights/giant.fight.json"}) {
            for (const double time : {0.0, 0.7, 1.3, 2.0, 3.0}) {
                moments.append({"finisher.shot.json", fight, time});
            }
        }
        keepASheet(moments, 5);
    }

    static void shot() {
        Editor editor;
        stageAt(editor, "finisher.shot.json", {}, 1.3);
        editor.document.select({.keys = {1}});
        keep(editor.window);
    }

    static void curves() {
        const ShotEditor editor;
        editor.click(36);
        auto& tabs = editor.find<QTabWidget>();
        tabs.setCurrentIndex(1);
        keep(*tabs.parentWidget());
    }

    static void stage() {
        const ShotEditor editor;
        editor.trigger("stageView");
        editor.click(36);
        editor.trigger("frameTheAction");
        keep(editor.canvas());
    }

    static void rig() {
        Editor editor;
        editor.trigger("stageView");
        editor.document.reveal("views/adventurer.rig.json", "/states");
        stageAt(editor, "views/adventurer.rig.json", {}, 3);
        keep(editor.window);
    }

    static void level() {
        Editor editor;
        editor.trigger("stageView");
        stageAt(editor, "fights/pillars.fight.json", {}, 3);
        editor.document.selectRows("/walls", {1});
        editor.document.showSettingsOf("/walls/1/center");
        keep(editor.window);
    }

    static void audit() {
        Editor editor;
        LockOnPreset slow = editor.preset();
        slow.dynamics.maxTurnRate = 70;
        editor.document.apply("Slow", Edit{slow});
        editor.trigger("showAudit");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<AuditView>().auditor().isUpToDate(), patience);
        const auto& list = editor.find<FindingList>();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
        keep(editor.window);
    }

    static void everywhere() {
        Editor editor;
        stageAt(editor, "finisher.shot.json", "fights/corridor.fight.json", 0);
        editor.trigger("showAudit");
        editor.find<QAbstractButton>("tryEverywhere").click();
        auto& dialog = editor.find<EverywhereDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.survey() && !dialog.survey()->outcomes.empty(), patience);
        QTest::qWait(300);
        keep(dialog.grab().toImage());
    }

    static void map() {
        Editor editor;
        stageAt(editor, "duel.lockon.json", "fights/roaming-rooms.fight.json", 0);
        editor.trigger("showAudit");
        editor.find<QAbstractButton>("tryEverywhere").click();
        auto& dialog = editor.find<MapDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(dialog.isFinished(), patience);
        QTest::qWait(300);
        keep(dialog.grab().toImage());
    }

    static void exporting() {
        const Editor editor;
        const Answers answers{[](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("destination")->setText("../Game/Plugins/Twoshot");
            keep(dialog.grab().toImage());
            dialog.reject();
        }};
        editor.trigger("export");
    }

    static void live() {
        Editor editor;
        qputenv("TWOSHOT_LIVE_PORT", "0");
        editor.press(Qt::Key_F8);
        auto& bar = editor.find<LiveBar>();
        QProcess game;
        game.start(twoshotProgram() + "-sample",
                   {starterFile("duel.lockon.json"), QString::number(bar.connection().port())});
        keep(bar);
        game.kill();
        game.waitForFinished();
    }
};

ADD_TO_SUITE(Pictures);

} // namespace twoshot::test

#include "draw_pictures.moc"
