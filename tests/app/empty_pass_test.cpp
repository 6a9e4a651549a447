#include "core/audit/audit.h"
#include "io/project/staging.h"
#include "tests/support/models.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDir>

namespace twoshot::test {
namespace {

QByteArray keysAnchoredOn(const QByteArray& anchor) {
    const QByteArray composed = "'composed': {'placement': {'mode': 'anchorOrbit', 'anchor': {'role': 'player'}}, "
                                "'aim': {'anchor': {" +
                                anchor + "}}}";
    return "'keys': [{'time': 0, " + composed + "}, {'time': 1, " + composed + "}]";
}

constexpr const char* ogresFight =
    "'duration': 2, 'actors': [{'id': 'player'}, {'id': 'ogre', 'path': [{'position': [400, 0, 0]}]}], "
    "'events': [{'time': 0.5, 'do': 'playShot', 'shot': 'a.shot.json'}]";

} // namespace

class EmptyPassTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aRoleThatNobodyPlaysFails() {
        const Studio studio(Studio::Start::Starter);
        studio.edit("duel.fight.json", "toggleLock", "swapShoulder");
        for (const char* command : {"check", "audit"}) {
            VERIFY_SAYS(
                runTwoshot({command, studio.project("duel.fight.json")}), 1,
                "“target”, since nothing is locked; lock on first, or give the role to an actor such as “enemy”");
        }
        VERIFY_SAYS(runTwoshot({"play", studio.project("duel.fight.json")}), 0, "warning: from 10 to 13 s");
        VERIFY_SAYS(
            runTwoshot({"export", studio.project("duel.fight.json"), "--to", "chan", "-o", studio.beside("a.chan")}), 1,
            "cannot be solved");
        QVERIFY(!QFileInfo::exists(studio.beside("a.chan")));
    }

    static void aMisspeltRoleOrBoneFailsWithItsNearestMatch() {
        for (const auto& [anchor, words] :
             {std::pair("'role': 'orge'", "“orge”; the nearest name is “ogre”"),
              std::pair("'role': 'ogre', 'bone': 'haed'", "“haed”; the nearest is “head”")}) {
            const Studio studio;
            studio.write("a.shot.json", "shot", keysAnchoredOn(anchor));
            studio.write("a.fight.json", "fight", ogresFight);
            for (const char* command : {"check", "audit"}) {
                for (const char* path : {"", "a.fight.json", "a.shot.json"}) {
                    VERIFY_SAYS(runTwoshot({command, studio.project(path)}), 1, words);
                }
            }
        }
    }

    static void aShotForARoleOfItsOwnFightPasses() {
        const Studio studio;
        studio.write("a.shot.json", "shot", keysAnchoredOn("'role': 'ogre'"));
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 0, "warning: ");
        VERIFY_SAYS(studio.exportTo("unity"), 0, "These have no baked copy: a.");
        QVERIFY(QFileInfo::exists(studio.game("assets/a.shot.json")));
        studio.write("a.fight.json", "fight", ogresFight);
        QCOMPARE(runTwoshot({"check", studio.project()}).messages, "");
        const QString audited = runTwoshot({"audit", studio.project("a.shot.json")}).output;
        QVERIFY2(audited.contains("Fights: 1.") && !audited.contains("unsolved"), qPrintable(audited));
        VERIFY_SAYS(studio.exportTo("unity"), 0, "Baked in a.fight.json");
    }

    static void aFallbackIsCheckedThoughNoWallCallsForIt() {
        const Studio studio;
        studio.write("a.fight.json", "fight", ogresFight);
        studio.write("a.shot.json", "shot",
                     "'walls': {'fallback': 'b.shot.json'}, " + keysAnchoredOn("'role': 'ogre'"));
        studio.write("b.shot.json", "shot", keysAnchoredOn("'role': 'orge'"));
        for (const char* path : {"", "b.shot.json"}) {
            VERIFY_SAYS(runTwoshot({"check", studio.project(path)}), 1, "b.shot.json: from ");
        }
    }

    static void aLevelWithNoMeshIsAnError() {
        const Studio studio;
        writeContent(studio.project("walk.bvh"), walker());
        writeContent(studio.project("cut.glb"), "glTF");
        for (const QByteArray level : {"walk.bvh", "cut.glb", "gone.glb"}) {
            studio.write("a.fight.json", "fight", "'actors': [{'id': 'player'}], 'level': {'path': '" + level + "'}");
            VERIFY_SAYS(runTwoshot({"audit", studio.project()}), 1, "/level/path: " + level);
            VERIFY_SAYS(runTwoshot({"check", studio.project()}), 1, "/level/path: " + level);
        }
    }

    // The editor audits whatever it can show.
    static void theAuditItselfFindsWhatIsMissing() {
        const Fight fight{.duration = 1, .rig = "gone.rig.json", .actors = {{.id = "player"}}, .level = {"gone.glb"}};
        const Findings findings =
            audit(stagingOf({{"a.fight.json", std::make_shared<Asset>(fight)}}, "a.fight.json"), wideAspect, {})
                .findings;
        QCOMPARE(std::ranges::count(findings, Rule::Missing, &Finding::rule), 2);
        QVERIFY(findings.front().severity == Severity::Error);
    }

    static void anActorsMisspeltBoneIsAnError() {
        const Studio studio;
        studio.write("a.fight.json", "fight", "'actors': [{'id': 'player', 'frameBone': 'haed'}]");
        VERIFY_SAYS(runTwoshot({"check", studio.project()}), 1, "the nearest is \"head\"");
    }

    static void linkedFoldersAreFollowedOnceEach() {
        const Studio studio;
        studio.write("own/a.rig.json", "rig", "'name': 'A'");
        studio.write("../shared/b.rig.json", "rig", "'fieldOfView': 0");
        for (const auto& [target, link] : {std::pair("../shared", "one"),
                                           {"../shared", "two"},
                                           {"own", "alias"},
                                           {"..", "own/up"},
                                           {"..", "out"},
                                           {"nowhere", "lost"}}) {
            QVERIFY(QFile::link(target, studio.project(link)));
        }
        const Finished checked = runTwoshot({"check", studio.project()});
        QVERIFY2(checked.exitCode == 1 && checked.messages.count("/fieldOfView") == 1, qPrintable(checked.messages));
        studio.edit("one/b.rig.json", "0", "60");
        VERIFY_SAYS(studio.exportTo("godot"), 0, "lost: warning: this link leads nowhere");
        QCOMPARE(contentOf(studio.game("assets/library.twoshot")), "a.rig.json\nb.rig.json\n");
    }

    static void aFolderWithNothingToCheckFails() {
        VERIFY_SAYS(runTwoshot({"check", Studio().project()}), 1, "there are no assets");
    }
};

ADD_TO_SUITE(EmptyPassTest);

} // namespace twoshot::test

#include "empty_pass_test.moc"
