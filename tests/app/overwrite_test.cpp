#include "tests/support/editor.h"
#include "tests/support/models.h"
#include "tests/support/studio.h"

#include <QDir>
#include <QImage>

namespace twoshot::test {
namespace {

/// The starter, with a baked camera beside it, and a fight whose level has a material and two textures.
struct Workplace : Studio {
    Workplace() : Studio(Start::Starter) {
        runTwoshot({"export", project("orbit.shot.json"), "--to", "gltf", "-o", baked});
        writeContent(project("art/room.obj"), "mtllib room.mtl\nusemtl stone\n" + roomWithAWall(3));
        writeContent(project("art/room.mtl"), "newmtl stone\nmap_Kd stone.png\nmap_bump bumps_0.png\n");
        for (const char* name : {"art/stone.png", "art/bumps_0.png"}) {
            QImage(2, 2, QImage::Format_RGB32).save(project(name));
        }
        write("room.fight.json", "fight",
              "'duration': 1, 'actors': [{'id': 'player'}], 'level': {'path': 'art/room.obj'}");
    }

    /// Empty if the command fails, names the file, and leaves it as it was.
    QString refuses(const QStringList& command, const QString& victim, const QStringList& more = {}) const {
        const QByteArray before = contentOf(project(victim));
        const Finished done = runTwoshot(command + QStringList{project(victim)} + more);
        const bool holds = done.exitCode == 1 && done.messages.contains(QFileInfo(victim).fileName()) &&
                           !before.isEmpty() && contentOf(project(victim)) == before;
        return holds ? QString() : victim + ": " + done.messages;
    }

    QString baked = beside("o.glb");
};

} // namespace

class OverwriteTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aFileThatTwoshotDidNotMakeIsReplacedOnlyByForce() {
        const Workplace work;
        const QStringList bake{"export", work.project("orbit.shot.json"), "--to", "gltf", "-o"};
        writeContent(work.project("knight.gltf"), R"({"asset": {"generator": "Blender"}})");
        writeContent(work.project("notes.txt"), "Ask about Twoshot");
        VERIFY_FINE(work.refuses(bake, "knight.gltf"));
        VERIFY_FINE(work.refuses({"audit", work.project("room.fight.json"), "--html"}, "notes.txt"));
        QCOMPARE(runTwoshot(bake + QStringList{work.project("knight.gltf"), "--force"}).exitCode, 0);
        for (const QStringList& command :
             {bake + QStringList{work.project("knight.gltf")}, bake + QStringList{work.baked},
              QStringList{"export", work.project("orbit.shot.json"), "--to", "fbx", "-o", work.beside("a.fbx")},
              QStringList{"export", work.project("orbit.shot.json"), "--to", "fbx", "--ascii", "-o",
                          work.beside("b.fbx")},
              QStringList{"audit", work.project("hero.rig.json"), "--html", work.beside("a.html")}}) {
            QCOMPARE(runTwoshot(command).exitCode, 0);
            QCOMPARE(runTwoshot(command).exitCode, 0);
        }
    }

    static void anAssetIsReplacedOnlyByForce() {
        const Workplace work;
        const QStringList import{"import", work.baked, "-o"};
        const QStringList audit{"audit", work.project("room.fight.json"), "--html"};
        writeContent(work.project("broken.shot.json"), "<<<<<<< mine");
        QFile::copy(work.project("parry.shot.json"), work.project("plain.json"));
        QFile::link(work.project("parry.shot.json"), work.project("link.html"));
        for (const char* victim : {"finisher.shot.json", "broken.shot.json", "plain.json"}) {
            VERIFY_FINE(work.refuses(import, victim));
        }
        VERIFY_FINE(work.refuses(audit, "duel.lockon.json"));
        VERIFY_FINE(work.refuses(audit, "link.html"));
        VERIFY_SAYS(runTwoshot(import + QStringList{work.project("finisher.shot.json"), "--force"}), 0, "");
        QVERIFY(!contentOf(work.project("finisher.shot.json")).contains("Finisher"));
    }

    static void forceNeverReplacesAnInputOrANewerFile() {
        const Workplace work;
        writeContent(work.project("new.shot.json"), json("{'format': 'twoshot.shot', 'version': 2}"));
        VERIFY_FINE(work.refuses({"import", work.baked, "-o"}, "new.shot.json", {"--force"}));
        for (const char* victim : {"duel.fight.json", "finisher.shot.json", "twoshot.project.json"}) {
            VERIFY_FINE(work.refuses({"audit", work.project("duel.fight.json"), "--html"}, victim, {"--force"}));
        }
        VERIFY_FINE(work.refuses({"audit", work.project("views"), "--html"}, "views/tactics.rig.json", {"--force"}));
    }

    static void whatAProjectRefersToIsNeverReplaced() {
        const Workplace work;
        const QString shot = work.project("orbit.shot.json");
        for (const char* victim : {"art/room.obj", "art/room.mtl", "art/stone.png", "art/bumps_0.png"}) {
            VERIFY_FINE(work.refuses({"audit", shot, "--html"}, victim, {"--force"}));
        }
        VERIFY_FINE(work.refuses({"render", shot, "-o"}, "art/stone.png"));
        QFile::copy(work.baked, work.project("art/room.glb"));
        work.edit("room.fight.json", "room.obj", "room.glb");
        VERIFY_FINE(work.refuses({"export", shot, "--to", "gltf", "-o"}, "art/room.glb", {"--force"}));
        work.edit("room.fight.json", "'duration'", "duration");
        VERIFY_FINE(work.refuses({"export", shot, "--to", "gltf", "-o"}, "art/room.glb"));
    }

    static void anEarlierOutputIsRemade() {
        const Workplace work;
        for (const char* shot : {"orbit.shot.json", "parry.shot.json"}) {
            VERIFY_SAYS(runTwoshot({"export", work.project(shot), "--to", "gltf", "-o", work.project("a.gltf")}), 0,
                        "Wrote");
            VERIFY_SAYS(runTwoshot({"audit", work.project("room.fight.json"), "--html", work.project("a.html")}), 0,
                        "");
        }
        QVERIFY(contentOf(work.project("a.gltf")).contains("Parry"));
    }

    static void theEditorAsksTheSameGuard() {
        const Workplace work;
        QFile::copy(work.baked, work.project("art/room.glb"));
        work.edit("room.fight.json", "room.obj", "room.glb");
        Editor editor;
        editor.window.open(work.project("parry.shot.json"));
        QString complaint;
        const Answers answers{exportingTo("glTF", work.project("art/room.glb"), &complaint)};
        editor.press(Qt::Key_E, Qt::ControlModifier);
        QVERIFY2(complaint.contains("failed"), qPrintable(complaint));
        QCOMPARE(contentOf(work.project("art/room.glb")), contentOf(work.baked));
    }

    static void aWriteThatIsTooLargeSaysSo() {
        const Workplace work;
        const QByteArray before = contentOf(work.baked);
        VERIFY_SAYS(runProgram("/bin/sh", {"-c", "ulimit -f 8; exec $0 export $1 --to gltf -o $2", twoshotProgram(),
                                           work.project("duel.fight.json"), work.baked}),
                    1, "File too large");
        QCOMPARE(contentOf(work.baked), before);
    }
};

ADD_TO_SUITE(OverwriteTest);

} // namespace twoshot::test

#include "overwrite_test.moc"
