#include "core/fight/replay/box_level.h"
#include "core/fight/replay/paths.h"
#include "io/live/surveyor.h"
#include "tests/support/editor.h"
#include "tests/support/geometry.h"
#include "widgets/live/live_bar.h"

#include <QLabel>
#include <QProcess>
#include <QTcpSocket>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// The sample game, running.
class Sample {
public:
    explicit Sample(const QStringList& arguments) { m_process.start(TWOSHOT_BUILD_DIR "/twoshot-sample", arguments); }
    Sample(const Sample&) = delete;
    Sample& operator=(const Sample&) = delete;
    ~Sample() {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// The latest that it has printed.
    double lens() {
        while (m_process.canReadLine()) {
            m_lens = m_process.readLine().split(' ').back().toDouble();
            ++m_frames;
        }
        return m_lens;
    }

    /// Its lens after it has run on for a second.
    double lensLater() {
        lens();
        const int until = m_frames + 60;
        return QTest::qWaitFor([&] { return lens() > 0 && m_frames > until; }, 20000) ? m_lens : 0;
    }

    QString messages() { return m_messages += m_process.readAllStandardError(); }

private:
    QProcess m_process;
    double m_lens = 0;
    int m_frames = 0;
    QString m_messages;
};

QByteArray presetWithLens(const char* lens) {
    return json("{'format': 'twoshot.lockon', 'version': 1, 'camera': {'fieldOfView': LENS}}").replace("LENS", lens);
}

QByteArray bytesOf(const live::Message& message) {
    return QByteArray::fromStdString(live::encode(message).value_or(""));
}

QString turnOn(Editor& editor) {
    qputenv("TWOSHOT_LIVE_PORT", "0");
    editor.press(Qt::Key_F8);
    return QString::number(editor.find<LiveBar>().connection().port());
}

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { writeContent(preset(), presetWithLens("50")); }

    void theRunningSampleIsTunedAndRecorded() {
        Editor editor;
        editor.openAsset("parry.shot.json");
        QVERIFY(!editor.window.findChild<LiveBar*>()->isVisible() &&
                editor.window.findChild<LiveBar*>()->connection().port() == 0);
        Sample sample({preset(), turnOn(editor)});
        QTRY_COMPARE(sample.lens(), 75);
        QTRY_COMPARE(editor.document.path(), "duel.lockon.json");

        editor.document.reveal("duel.lockon.json", "/camera/fieldOfView");
        type(editor.field("/camera/fieldOfView"), "62");
        QTRY_COMPARE(sample.lens(), 62);
        QTRY_VERIFY(editor.find<QLabel>("gamesReadout").text().contains("lens 62°"));
        editor.trigger("undo");
        QTRY_COMPARE(sample.lens(), 75);

        editor.trigger("recordTheGame");
        QCOMPARE(sample.lensLater(), 75);
        editor.trigger("recordTheGame");
        QCOMPARE(editor.preview.stage(), "game-take-1.fight.json");
        const Fight fight = editor.preview.take().fight();
        QVERIFY(fight.duration > 0.5 && fight.lockOn == "duel.lockon.json" && editor.document.problems().empty());
        VERIFY_NEAR(distance(groundPoseAt(fight.actors[0], 0.4).position, groundPoseAt(fight.actors[1], 0.4).position),
                    500, 0.1);
        VERIFY_NEAR(distance(groundPoseAt(fight.actors[0], 0.4).position, groundPoseAt(fight.actors[0], 0).position),
                    40, 0.1);
        QCOMPARE(editor.preview.take().frameAt(0.4).target, std::optional<ActorId>(1));

        editor.press(Qt::Key_F8);
        type(editor.field("/camera/fieldOfView"), "40");
        QCOMPARE(sample.lensLater(), 75);
        QCOMPARE(contentOf(preset()), presetWithLens("50"));
    }

    void aBadAssetOrABrokenLinkLeavesTheGameOnTheLastGoodOne() {
        QTcpServer editor;
        QVERIFY(editor.listen(QHostAddress::LocalHost));
        Sample sample({preset(), QString::number(editor.serverPort())});
        QTRY_VERIFY(editor.hasPendingConnections());
        QTcpSocket* link = editor.nextPendingConnection();
        link->write(bytesOf(live::NewAsset{"duel.lockon.json", presetWithLens("60").toStdString()}));
        link->write(bytesOf(live::NewAsset{"duel.lockon.json", presetWithLens("600").toStdString()}));
        QByteArray heard;
        QTRY_VERIFY((heard += link->readAll()).contains("duel.lockon.json: /camera/fieldOfView: 600"));
        QVERIFY(!heard.contains(m_folder.path().toUtf8()));

        const QByteArray good = bytesOf(live::NewAsset{"duel.lockon.json", presetWithLens("30").toStdString()});
        for (const QByteArray& bad :
             {bytesOf(live::NewAsset{"../duel.lockon.json", presetWithLens("30").toStdString()}),
              bytesOf(live::Hello{}), QByteArray(good).replace(8, 8, QByteArray(8, '\x7f')),
              QByteArray("GET / HTTP/1.1\r\n\r\n")}) {
            link->write(bad + good);
            QTRY_VERIFY(link->readAll().isEmpty() && link->state() == QAbstractSocket::UnconnectedState);
            QTRY_VERIFY(editor.hasPendingConnections());
            link = editor.nextPendingConnection();
        }
        link->write(good.chopped(1));
        link->disconnectFromHost();
        QCOMPARE(sample.lensLater(), 60);
    }

    static void theEditorDropsWhatIsNotAGameAndOutlastsNonsense() {
        Editor editor;
        const quint16 port = turnOn(editor).toUShort();
        QTcpSocket stranger;
        stranger.connectToHost(QHostAddress::LocalHost, port);
        stranger.write("GET / HTTP/1.1\r\n\r\n");
        QTRY_VERIFY(editor.status().contains("not from a game"));
        QVERIFY(stranger.readAll().isEmpty());

        QTcpSocket game;
        game.connectToHost(QHostAddress::LocalHost, port);
        game.write(bytesOf(live::Hello{{"other.lockon.json"}}));
        QTRY_VERIFY(editor.find<QLabel>("gamesReadout").text().contains("none of this project's assets"));
        editor.trigger("recordTheGame");
        for (int step = 0; step < 20; ++step) {
            const live::SeenActor odd{static_cast<std::uint64_t>(step % 3),
                                      step % 2 == 0 ? "player" : "\xff",
                                      {1e300, 0, 0},
                                      1e9,
                                      -5,
                                      0,
                                      1e9,
                                      step % 5 > 0,
                                      true};
            game.write(bytesOf(live::Step{.worldTime = step % 7 == 0 ? 0 : step * 0.1,
                                          .look = {1e9, 0},
                                          .preset = "../x",
                                          .tags = {"not a tag", "State.Odd"},
                                          .actors = {odd, odd, odd}}));
        }
        game.disconnectFromHost();
        QTRY_COMPARE(editor.document.history().undoText(), "Record Game Take 1");
        QVERIFY(editor.document.problems().empty());
    }

    static void aSurveyFindsEachFaceWhereItIs() {
        const Fight built{.walls = {{{400, 0, 150}, {40, 900, 300}},
                                    {{-200, 300, 100}, {300, 80, 200}, 30},
                                    {{0, -300, 35}, {200, 200, 70}},
                                    {{0, 0, 320}, {800, 800, 20}}}};
        BoxLevel level(built);
        TwoshotActor player = twoshot_default_actor();
        TwoshotInput input = twoshot_default_input();
        input.player = &player;
        input.sweep_context = &level;
        input.sweep = [](void* solid, const double* from, const double* to, double radius, double* normal) {
            const Hit hit = static_cast<BoxLevel*>(solid)
                                ->sweep({from[0], from[1], from[2]}, {to[0], to[1], to[2]}, radius)
                                .value_or(Hit{1});
            std::copy_n(&hit.normal.x, 3, normal);
            return hit.fraction;
        };
        live::Surveyor surveyor;
        SurveyedWalls surveyed;
        for (int frame = 0; frame < 120; ++frame) {
            std::ranges::for_each(surveyor.advance(input, twoshot_default_frame(), 1 / 60.0),
                                  [&](const auto& point) { surveyed.add(point); });
        }
        const Fight found{.walls = surveyed.walls(10000, true)};
        QVERIFY(found.walls.size() < 60);
        Dice dice(2);
        int agreed = 0;
        for (int ray = 0; ray < 1000; ++ray) {
            const Vec3 from(0, 0, 130);
            const Vec3 to = from + normalize(dice.point(1)) * 700.0;
            const auto reach = [&](const Fight& fight) {
                return 700 * BoxLevel(fight).sweep(from, to, 0).value_or(Hit{1}).fraction;
            };
            agreed += std::abs(reach(built) - reach(found)) < 1 ? 1 : 0;
        }
        // The rest pass within half a square of an edge.
        QVERIFY2(agreed > 950, qPrintable(QString::number(agreed)));
    }

    static void aMessageIsWholeHoweverItArrivesAndNeverPastItsBound() {
        const std::string bytes = live::encode(live::Refusal{"a", "why"}).value_or("");
        live::Inbox inbox;
        for (const char byte : bytes) {
            QVERIFY(!inbox.take() && !inbox.isBroken());
            inbox.add({&byte, 1});
        }
        QCOMPARE(std::get<live::Refusal>(inbox.take().value_or(live::Refusal{})).reason, "why");
        QVERIFY(!live::encode(live::NewAsset{"a", std::string(live::largestMessage, ' ')}));
        inbox.add(live::encode(live::Step{.time = NAN}).value_or(""));
        QVERIFY(!inbox.take() && inbox.isBroken());
    }

    void withoutTheLinkTheSampleReloadsASavedFile() {
        Sample sample({preset()});
        QTRY_COMPARE(sample.lens(), 50);
        writeContent(preset(), presetWithLens("66"));
        QTRY_COMPARE(sample.lens(), 66);
        writeContent(preset(), presetWithLens("'wide'").replace('\'', '"'));
        QTRY_VERIFY(sample.messages().contains("/camera/fieldOfView"));
        QCOMPARE(sample.lensLater(), 66);
    }

private:
    QString preset() const { return m_folder.filePath("duel.lockon.json"); }

    QTemporaryDir m_folder;
};

ADD_TO_SUITE(LiveTest);

} // namespace twoshot::test

#include "live_test.moc"
