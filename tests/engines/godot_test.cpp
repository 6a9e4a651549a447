#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "tests/support/godot_game.h"
#include "widgets/live/live_bar.h"

#include <QProcess>

namespace twoshot::test {
namespace {

/// The game that waits to be tuned, running.
class TunedGame {
public:
    TunedGame(const GodotGame& game, quint16 port) {
        m_process.start(godotProgram(),
                        godotCaseArguments(game.game(), "add_on.gd", {"be_tuned", QString::number(port)}));
    }
    TunedGame(const TunedGame&) = delete;
    TunedGame& operator=(const TunedGame&) = delete;
    ~TunedGame() {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// What follows the word on each line that it has printed with it.
    QStringList said(const QString& word) {
        while (m_process.canReadLine()) {
            m_lines.append(QString(m_process.readLine()).trimmed());
        }
        return m_lines.filter(word + ' ').replaceInStrings(word + ' ', "");
    }

    int lens() { return (QStringList{"0"} + said("lens")).back().toInt(); }

private:
    QProcess m_process;
    QStringList m_lines;
};

} // namespace

/// The add-on and the demo, in Godot 4 itself.
class GodotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A skip in initTestCase would stop every later class too.
    void init() const {
        SKIP_WITHOUT_GODOT();
        VERIFY_SAYS(m_game.exported, 0, "Wrote the demo game");
    }

    static void everyStockTraceIsReplayedThroughTheCamera() {
        const Studio studio(Studio::Start::Starter);
        VERIFY_SAYS(studio.exportTo("godot", "duel.fight.json", {"--demo"}), 0, "Wrote");
        VERIFY_SAYS(
            runTwoshot({"export", studio.project(), "--to", "godot", "--traces", "-o", studio.game("addons/twoshot")}),
            0, "Wrote");
        const Finished replayed = runGodot(godotCaseArguments(studio.game(), "traces.gd", {"replay_all"}));
        VERIFY_QUIET(replayed);
        const QStringList reports = replayed.output.split('\n').filter("off by at most");
        QCOMPARE(reports.size(), std::ssize(pathsOf(Project::starter().assets(), AssetKind::Fight)));
        double worst = 0;
        for (const QString& report : reports) {
            worst = std::max(worst, report.section("at most ", 1).section(' ', 0, 0).toDouble());
        }
        qInfo("%lld traces, within %g cm", reports.size(), worst);
        VERIFY_QUIET(
            runGodot(godotCaseArguments(studio.game(), "traces.gd", {"a_camera_that_draws_something_else_is_caught"})));
    }

    static void theAddOnWorksUnasked_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"a_lock_frames_both_though_they_have_colliders", "a_wall_stops_it_and_the_player_fades",
              "a_shot_has_markers_cuts_bars_and_its_own_time", "a_pause_holds", "slow_motion_is_honoured",
              "it_follows_interpolated_actors", "a_scene_is_reloaded_in_a_shot", "two_cameras_split_the_screen",
              "a_setup_brings_presets_points_and_volumes", "a_point_follows_its_bone", "a_deck_carries_it_round",
              "warnings_say_what_is_missing", "a_games_own_changes_of_time_do_not_strand_it",
              "only_a_characters_own_bodies_are_left_out", "scripts_may_extend_the_nodes"}) {
            QTest::newRow(name) << name;
        }
    }

    void theAddOnWorksUnasked() {
        QFETCH(const QString, name);
        VERIFY_QUIET(m_game.run({name}));
    }

    static void itWorksWithPhysicsOnItsOwnThread() {
        const GodotGame game;
        writeContent(game.game("override.cfg"), "[physics]\n3d/run_on_separate_thread=true\n");
        VERIFY_QUIET(game.run({"a_wall_stops_it_and_the_player_fades"}));
    }

    static void aFaultGivesOneMessageAndTheCameraCarriesOn_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("an_export_is_taken_up_and_a_bad_one_is_not") << "still.lockon.json: /camera/fieldOfView: 610";
        QTest::newRow("a_missing_asset_is_done_without") << "gone.rig.json is missing";
        QTest::newRow("a_freed_target_ends_the_lock") << "the target has been freed";
        QTest::newRow("a_freed_player_is_waited_for") << "or they have been freed";
        QTest::newRow("the_whole_runtime_can_be_reached") << "camera_push_layer: there is no member called tlit";
    }

    void aFaultGivesOneMessageAndTheCameraCarriesOn() {
        QFETCH(const QString, words);
        const QString name = QTest::currentDataTag();
        const Finished run =
            m_game.run(QStringList{name} +
                       (name.contains("runtime") ? QStringList{m_game.addOn("source/twoshot.h")} : QStringList()));
        const QStringList said =
            run.messages.split('\n', Qt::SkipEmptyParts) + run.output.split('\n').filter("Twoshot:");
        QVERIFY2(run.exitCode == 0 && said.size() == 1 && said.front().contains(words),
                 qPrintable(run.messages + run.output));
    }

    static void withoutItsLibraryTheCameraSaysSoOnce() {
        const GodotGame game;
        QDir(game.addOn("libraries")).removeRecursively();
        const Finished run = game.run({"without_the_library_it_still_follows"});
        QVERIFY2(run.exitCode == 0 && run.messages.count("Twoshot:") == 1 && run.messages.contains("is missing") &&
                     !run.messages.contains("SCRIPT ERROR"),
                 qPrintable(run.messages + run.output));
    }

    static void theDemoOpensRunsAndIsBuiltWithNoWarning() {
        const Studio studio(Studio::Start::Starter);
        VERIFY_SAYS(studio.exportTo("godot", "duel.fight.json", {"--demo"}), 0, "Wrote");
        const QStringList project = godotArguments(studio.game());
        VERIFY_QUIET(runGodot(project + QStringList{"--quit-after", "600"}));
        VERIFY_QUIET(runGodot(project + QStringList{"--import"}));
        VERIFY_QUIET(runGodot(
            {"--headless", "--path", studio.game(), "--editor", "--quit-after", "1000", "res://demo/game.tscn"}));
        VERIFY_QUIET(runGodot(project + QStringList{"--quit-after", "600"}));

        const QString runner = godotProgram() + "-template-release";
        if (!QFileInfo::exists(runner)) {
            QSKIP("There is no export template beside this Godot.");
        }
        writeContent(studio.game("export_presets.cfg"),
                     "[preset.0]\nname=\"Linux\"\nplatform=\"Linux\"\nrunnable=true\nexport_filter=\"all_"
                     "resources\"\ninclude_filter=\"\"\n"
                     "exclude_filter=\"\"\n[preset.0.options]\ncustom_template/release=\"" +
                         runner.toUtf8() + "\"\n");
        QDir().mkpath(studio.beside("built"));
        VERIFY_QUIET(runGodot(project + QStringList{"--export-release", "Linux", studio.beside("built/demo.x86_64")}));
        QCOMPARE(filesUnder(studio.beside("built")), (QStringList{"demo.pck", "demo.x86_64", "libtwoshot_godot.so"}));
        QVERIFY(!contentOf(studio.beside("built/libtwoshot_godot.so")).contains("twoshot_live_create"));
        VERIFY_QUIET(
            runGodot({"--headless", "--fixed-fps", "60", "--quit-after", "600"}, studio.beside("built/demo.x86_64")));
    }

    static void aDemoKeepsWhatWasChangedInItAndReplacesNoOtherGame() {
        const GodotGame game;
        writeContent(game.game("demo/player.gd"), "# Mine.");
        VERIFY_SAYS(game.exportTo("godot", "arena.fight.json", {"--demo"}), 0, "Wrote");
        QCOMPARE(contentOf(game.game("demo/player.gd")), "# Mine.");

        QDir(game.game()).removeRecursively();
        writeContent(game.game("project.godot"), "; Mine.");
        VERIFY_SAYS(game.exportTo("godot", "arena.fight.json", {"--demo"}), 1, "project.godot: this would be replaced");
        QCOMPARE(filesUnder(game.game()), QStringList{"project.godot"});
        VERIFY_SAYS(game.exportTo("godot", "still.lockon.json", {"--demo"}), 1, "a demo is made of one fight");
        VERIFY_SAYS(game.exportTo("unity", "arena.fight.json", {"--demo"}), 2, "--demo goes only with");
    }

    static void theRunningGameFollowsADragAndASaveAndIsRecorded() {
        const GodotGame game;
        Editor editor;
        editor.window.open(game.project());
        {
            const Answers answers{exportingTo("Godot Demo Game", game.game())};
            editor.trigger("exportDemo");
        }
        editor.openAsset("still.lockon.json");
        qputenv("TWOSHOT_LIVE_PORT", "0");
        editor.press(Qt::Key_F8);
        TunedGame running(game, editor.find<LiveBar>().connection().port());
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<LiveBar>().connection().hasGame() && running.lens() == 75, 20000);

        editor.document.reveal("still.lockon.json", "/camera/fieldOfView");
        NumberField& field = editor.field("/camera/fieldOfView");
        startDrag(field, field.rect().center(), field.rect().center() - QPoint(40, 0));
        const double dragged = editor.preset().camera.fieldOfView.value_or(0);
        QVERIFY(dragged < 73);
        QTRY_COMPARE_WITH_TIMEOUT(running.lens(), std::lround(dragged), 20000);
        QTest::mouseRelease(&field, Qt::LeftButton);

        QVERIFY(contentOf(game.addOn("assets/still.lockon.json")).contains("\"fieldOfView\": 75"));
        writeContent(game.addOn("setups/arena/camera.tscn"), "; Mine.");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY2(editor.status().startsWith("Saved, and exported"), qPrintable(editor.status()));
        QCOMPARE(contentOf(game.addOn("assets/still.lockon.json")), contentOf(game.project("still.lockon.json")));

        QCOMPARE(contentOf(game.addOn("setups/arena/camera.tscn")), "; Mine.");
        editor.trigger("recordTheGame");
        const qsizetype linesBefore = running.said("lens").size();
        QTRY_VERIFY_WITH_TIMEOUT(running.said("lens").size() > linesBefore + 20, 20000);
        writeContent(game.game("record.txt"), "");
        QTRY_VERIFY_WITH_TIMEOUT(editor.document.history().undoText() == "Record Game Take 1", 60000);
        QTRY_COMPARE(running.said("place").size(), 2);
        checkReplay(editor.preview.take(), running.said("place"));
    }

private:
    /// The game's camera was against a wall 30 frames before its shot, and then 70 frames into it.
    static void checkReplay(Take& take, const QStringList& places) {
        const std::vector<FightEvent>& events = take.fight().events;
        const auto stop = std::ranges::find(events, EventKind::ScaleTime, &FightEvent::kind);
        const auto shot = std::ranges::find(events, EventKind::PlayShot, &FightEvent::kind);
        QVERIFY(stop != events.end() && shot != events.end() && stop->scale == 0 && shot->shot == "slow.shot.json");
        VERIFY_NEAR(stop->duration, 0.25, 0.001);
        const double start = take.timeOfFightTime(shot->time);
        QVERIFY(take.frameAt(start - 0.5).deviations.anyWall());
        for (const auto& [place, time] : {std::pair(places[0], start - 0.5), {places[1], start + 70 / 60.0}}) {
            const auto part = [&, &text = place](int axis) { return text.section(' ', axis, axis).toDouble(); };
            const double miss = distance(take.frameAt(time).camera.pose.position, {part(0), part(1), part(2)});
            qInfo("The replay is %g cm from the game, with %zu walls", miss, take.fight().walls.size());
            VERIFY_NEAR(miss, 0, 10);
        }
    }

    GodotGame m_game;
};

ADD_TO_SUITE(GodotTest);

} // namespace twoshot::test

#include "godot_test.moc"
