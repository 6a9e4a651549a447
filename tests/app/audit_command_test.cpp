#include "core/assets/asset_text.h"
#include "io/project/project.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// A fight whose shot flies through a wall.
struct Faulty {
    Faulty() {
        writeContent(folder.filePath("a.shot.json"),
                     json("{'format': 'twoshot.shot', 'version': 1, 'keys': [{'time': 0, 'position': [-1400, 0, 150], "
                          "'interpolation': 'linear'}, {'time': 3, 'position': [-500, 0, 150]}]}"));
        writeContent(fight, json("{'format': 'twoshot.fight', 'version': 1, 'name': '<script>x</script> & %1', "
                                 "'duration': 2.5, 'actors': [{'id': 'player'}], "
                                 "'walls': [{'center': [-800, 0, 200], 'size': [60, 600, 400]}], 'events': [{'do': "
                                 "'playShot', 'shot': 'a.shot.json', 'blendIn': 0, 'avoidsWalls': false}]}"));
    }

    void setProject(const char* settings) const {
        writeContent(folder.filePath("twoshot.project.json"),
                     json(QByteArray("{'format': 'twoshot.project', 'version': 1, ") + settings + '}'));
    }

    QTemporaryDir folder;
    QString fight = folder.filePath("a.fight.json");
};

QJsonObject jsonOf(const Finished& finished) {
    return QJsonDocument::fromJson(finished.output.toUtf8()).object();
}

} // namespace

class AuditCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The steps of docs/first-preset.md.
    static void theTutorialEndsWithACleanAudit() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("hero.rig.json"), contentOf(starterFile("hero.rig.json")));
        auto ogre = std::get<LockOnPreset>(*parseAsset(contentOf(starterFile("duel.lockon.json")).toStdString()).asset);
        ogre.twoShot.playerSpot = {-0.2, -0.2};
        ogre.twoShot.targetSpot = {0.1, 0.05};
        ogre.camera.armLength = 500;
        ogre.camera.fieldOfView = 80;
        const auto audited = [&] {
            writeContent(folder.filePath("ogre.lockon.json"), QByteArray::fromStdString(assetText(ogre)));
            return runTwoshot({"audit", folder.filePath("ogre.lockon.json")}).output;
        };
        const QString first = audited();
        QVERIFY2(first.contains("Errors: 0.") && first.count("warning outOfFrame") == 2, qPrintable(first));

        ogre.limits.maxPitch = 35;
        writeContent(folder.filePath("twoshot.project.json"),
                     R"({"format": "twoshot.project", "version": 1, "waivers": [
            {"rule": "offSpot", "asset": "ogre.lockon.json", "reason": "Still well framed"},
            {"rule": "crossesLine", "asset": "ogre.lockon.json", "reason": "Round pillars"}]})");
        const QString last = audited();
        QVERIFY2(last.contains("Errors: 0. Warnings: 0."), qPrintable(last));
    }

    static void anErrorFailsUntilItIsWaivedWithAReason() {
        const Faulty faulty;
        const Finished found = runTwoshot({"audit", faulty.fight, "--json"});
        // The wall hides the player until the camera has gone through it.
        const QJsonValue first = jsonOf(found).value("findings")[0];
        const QJsonValue second = jsonOf(found).value("findings")[1];
        QCOMPARE(found.exitCode, 1);
        QCOMPARE(jsonOf(found).value("frames").toInt(), 151);
        QVERIFY(first["rule"] == "hidden" && second["rule"] == "insideGeometry");
        QVERIFY(second["severity"] == "error" && second["waived"] == false);

        faulty.setProject("'waivers': [{'rule': 'insideGeometry', 'asset': 'a.fight.json'}]");
        QVERIFY(runTwoshot({"audit", faulty.fight}).messages.contains("/waivers/0/reason"));
        faulty.setProject("'waivers': [{'rule': 'insideGeometry', 'asset': 'b.fight.json', 'reason': 'A ghost'}]");
        QCOMPARE(runTwoshot({"audit", faulty.fight}).exitCode, 1);
        faulty.setProject(
            "'waivers': [{'rule': 'insideGeometry', 'reason': 'A ghost'}, {'rule': 'hidden', 'reason': 'The same'}]");
        const Finished waived = runTwoshot({"audit", faulty.fight});
        QVERIFY2(waived.exitCode == 0 &&
                     waived.output.contains("waived insideGeometry: The near plane is in the level. A ghost"),
                 qPrintable(waived.output));
    }

    static void aProjectsThresholdsApply() {
        const Faulty faulty;
        QVERIFY(!runTwoshot({"audit", faulty.fight}).output.contains("travel"));
        faulty.setProject("'thresholds': {'travelWarning': 250}");
        QVERIFY(runTwoshot({"audit", faulty.fight}).output.contains("warning travel: It passes the player at 3 m/s"));
    }

    static void namesStayTextOnAPageThatNeedsNothingElse() {
        const Faulty faulty;
        runTwoshot({"audit", faulty.fight, "--html", faulty.folder.filePath("a.html")});
        const QString page = contentOf(faulty.folder.filePath("a.html"));
        QVERIFY(page.contains("&lt;script&gt;x&lt;/script&gt; &amp; %1") && page.count("<polyline") == 3);
        QVERIFY(!page.contains(QRegularExpression("<script|src=|href=|url\\(")));
    }

    static void variationsGiveTheSameOnAnyNumberOfThreads() {
        const auto run = [](const char* seed, const char* jobs) {
            return runTwoshot({"audit", starterFile("duel.lockon.json"), "--json", "--variations", "3", "--seed", seed,
                               "--jobs", jobs});
        };
        const Finished alone = run("5", "1");
        const Finished unvaried = runTwoshot({"audit", starterFile("duel.lockon.json"), "--json"});
        QCOMPARE(jsonOf(alone).value("fights").toInt(), 4 * jsonOf(unvaried).value("fights").toInt());
        QCOMPARE(run("5", "7").output, alone.output);
        QVERIFY(run("6", "2").output != alone.output);
    }

    static void aPresetIsNotAuditedOverAnotherRigThanItsOwn() {
        const QTemporaryDir folder;
        writeContent(folder.filePath("a.lockon.json"), contentOf(starterFile("duel.lockon.json")));
        writeContent(folder.filePath("a.rig.json"), json("{'format': 'twoshot.rig', 'version': 1, 'fieldOfView': 0}"));
        const Finished finished = runTwoshot({"audit", folder.filePath("a.lockon.json")});
        QVERIFY(finished.exitCode == 1 && finished.messages.contains("a.rig.json: /fieldOfView"));
    }

    static void aFolderStandsForItsRigsTooAndARigMustKeepThePlayerInSight() {
        const QTemporaryDir folder;
        const QString rig = folder.filePath("a.rig.json");
        writeContent(rig,
                     json("{'format': 'twoshot.rig', 'version': 1, 'thirdPerson': {'socketOffset': [0, 900, 0]}}"));
        const Finished finished = runTwoshot({"audit", folder.path(), rig});
        QCOMPARE(finished.exitCode, 1);
        QVERIFY(finished.output.contains("error outOfFrame: The player is out of the picture"));
        QVERIFY(finished.output.contains("Fights: 20."));
    }

    static void anAssetIsPlayedInTheFightsThatUseItAndAsTheyPlayIt() {
        const Faulty faulty;
        const QJsonObject report = jsonOf(runTwoshot({"audit", faulty.folder.filePath("a.shot.json"), "--json"}));
        QCOMPARE(report["fights"].toInt(), 21);
        QVERIFY(std::ranges::any_of(report["findings"].toArray(), [](const QJsonValue& finding) {
            return finding["fight"].toString().startsWith("<script>") && finding["rule"] == "insideGeometry" &&
                   finding["severity"] == "error";
        }));
    }

    static void whatIsAdvisedHelpsAndFindingsWithOneCauseAreGrouped() {
        const QTemporaryDir folder;
        const QString preset = folder.filePath("a.lockon.json");
        const auto lossesWith = [&](double rate) {
            writeContent(preset, json("{'format': 'twoshot.lockon', 'version': 1, 'dynamics': {'maxTurnRate': " +
                                      QByteArray::number(rate) + "}}"));
            QList<QJsonObject> losses;
            for (const auto& finding : jsonOf(runTwoshot({"audit", preset, "--json"})).value("findings").toArray()) {
                if (finding.toObject().value("rule") == "outOfFrame") {
                    losses.append(finding.toObject());
                }
            }
            return losses;
        };
        const QList<QJsonObject> slow = lossesWith(20);
        QVERIFY(slow.size() >= 8);
        const QJsonObject& first = slow.first();
        QCOMPARE(first["try"], "/dynamics/maxTurnRate");
        QVERIFY(std::ranges::count(slow, first["group"], [](const QJsonObject& loss) { return loss["group"]; }) >
                slow.size() / 2);
        QVERIFY(lossesWith(first["tryValue"].toDouble()).size() < slow.size() / 3);
    }

    static void aMapFailsBelowTheProjectsFigureAndIsTheSameOnAnyThreads() {
        const QTemporaryDir folder;
        const QString preset = folder.filePath("a.lockon.json");
        writeContent(preset, json("{'format': 'twoshot.lockon', 'version': 1}"));
        QVERIFY(runTwoshot({"map", preset}).messages.contains("--fight"));
        writeContent(folder.filePath("a.rig.json"), json("{'format': 'twoshot.rig', 'version': 1}"));
        writeContent(folder.filePath("a.fight.json"),
                     json("{'format': 'twoshot.fight', 'version': 1, 'rig': 'a.rig.json', 'actors': [{'id': 'player'}, "
                          "{'id': 'ogre'}], "
                          "'walls': [{'center': [300, 0, 200], 'size': [40, 800, 400]}, {'center': [-300, 0, 200], "
                          "'size': [40, 800, 400]}]}"));
        const auto run = [&](const char* jobs) {
            return runTwoshot({"map", preset, "--json", "--duels", "20", "--jobs", jobs});
        };
        const Finished alone = run("1");
        QVERIFY2(alone.exitCode == 0 && jsonOf(alone)["shown"].toDouble() > 0.9, qPrintable(alone.messages));
        QCOMPARE(run("3").output, alone.output);
        writeContent(folder.filePath("a.rig.json"),
                     json("{'format': 'twoshot.rig', 'version': 1, 'walls': {'enabled': false}}"));
        QVERIFY(run("2").exitCode == 1 && run("2").messages.contains("the project asks for 90.0%"));
        QVERIFY(runTwoshot({"map", preset, "--enemy", "orge"}).messages.contains("the nearest is ogre"));
    }

    static void aCountMustBeWhole() {
        const Finished finished = runTwoshot({"audit", starterFile("duel.lockon.json"), "--variations", "1.5"});
        QVERIFY(finished.exitCode == 2 && finished.messages.contains("a whole number from 0 to 1000000"));
    }

    static void theStarterPresetsPassWithNoWaiver() {
        QStringList arguments{"audit"};
        for (const QString& preset : pathsOf(Project::starter().assets(), AssetKind::LockOn)) {
            arguments.append(starterFile(preset));
        }
        const Finished finished = runTwoshot(arguments);
        QCOMPARE(finished.exitCode, 0);
        QVERIFY(Project::starter().settings().waivers.empty());
    }

    static void aProjectFileIsFormattedToo() {
        const Faulty faulty;
        faulty.setProject("'waivers': []");
        QCOMPARE(runTwoshot({"format", faulty.folder.filePath("twoshot.project.json")}).exitCode, 0);
        QCOMPARE(contentOf(faulty.folder.filePath("twoshot.project.json")),
                 json("{\n  'format': 'twoshot.project',\n  'version': 1\n}\n"));
    }

    static void aBadFileIsNotAudited() {
        const Faulty faulty;
        QFile::remove(faulty.folder.filePath("a.shot.json"));
        for (const QString& subject :
             {faulty.fight, faulty.folder.path(), faulty.folder.filePath("gone.lockon.json")}) {
            const Finished finished = runTwoshot({"audit", subject, "--json"});
            QVERIFY2(finished.exitCode == 1 && finished.output.isEmpty() && finished.messages.contains(".json: "),
                     qPrintable(finished.messages));
        }
    }
};

ADD_TO_SUITE(AuditCommandTest);

} // namespace twoshot::test

#include "audit_command_test.moc"
