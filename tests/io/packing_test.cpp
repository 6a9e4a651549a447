#include "core/assets/asset_text.h"
#include "core/fight/replay/paths.h"
#include "io/project/model_problems.h"
#include "io/project/packing.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// A room whose material file names a texture of one pixel.
void writeTexturedRoom(const QString& obj, int wall, const QString& texture, const QByteArray& named) {
    QDir().mkpath(QFileInfo(obj).path());
    QDir().mkpath(QFileInfo(texture).path());
    writeContent(obj,
                 "mtllib room.mtl\nusemtl a\nvt 0 0\n" + roomWithAWall(wall).replace("f 1 2 3 4", "f 1/1 2/1 3/1 4/1"));
    writeContent(QFileInfo(obj).dir().filePath("room.mtl"), "newmtl a\nmap_Kd " + named + '\n');
    writeContent(texture,
                 QByteArray::fromBase64(
                     "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"));
}

QByteArray fightIn(const std::string& level) {
    Fight fight = defaultStage();
    fight.level.path = level;
    return QByteArray::fromStdString(assetText(fight));
}

Project packedInto(const Project& project, const QString& folder) {
    const Packing packing = packingOf(project, project.assets(), folder, readingModels());
    if (copyFiles(packing) || !Project(folder).save(packing.library).empty()) {
        QTest::qFail("It could not be saved", __FILE__, __LINE__);
    }
    return Project::inFolder(folder);
}

} // namespace

class PackingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theCopyStandsOnItsOwn() {
        QTemporaryDir old;
        writeTexturedRoom(old.filePath("project/art/room.obj"), 1, old.filePath("project/art/near.png"), "NEAR.png");
        writeTexturedRoom(old.filePath("depot/meshes/room.obj"), 2, old.filePath("depot/maps/up.png"),
                          "..\\maps\\up.png");
        writeTexturedRoom(old.filePath("desk/room.obj"), 3, old.filePath("elsewhere/far.png"),
                          old.filePath("elsewhere/far.png").toUtf8());
        writeContent(old.filePath("project/a.fight.json"), fightIn("art/room.obj"));
        writeContent(old.filePath("project/b.fight.json"), fightIn("../depot/meshes/room.obj"));
        writeContent(old.filePath("project/c.fight.json"), fightIn("../desk/room.obj"));
        const QTemporaryDir folder;
        const Project copy = packedInto(Project::inFolder(old.filePath("project")), folder.path());
        QVERIFY(old.remove());
        QVERIFY(modelProblemsOf(copy, copy.assets(), readingModels()).empty());
        int wall = 0;
        for (const auto& [path, level] : {std::pair("a.fight.json", "art/room.obj"),
                                          {"b.fight.json", "models/room/meshes/room.obj"},
                                          {"c.fight.json", "models/room/room.obj"}}) {
            QCOMPARE(assetAt<Fight>(copy.assets(), path)->level.path, level);
            QVERIFY(contentOf(folder.filePath(level)).contains("v -" + QByteArray::number(++wall) + " 6"));
            QCOMPARE(readModel(folder.filePath(level)).model->model.textures.count(), 1U);
        }
    }

    static void filesThatCouldNotBeReadGoTooAndNothingIsReplaced() {
        const QTemporaryDir old;
        const QByteArray broken = fightIn("cave.obj") + "<<<<<<<";
        writeContent(old.filePath("broken.fight.json"), broken);
        writeContent(old.filePath("cave.obj"), roomWithAWall(1));
        writeContent(old.filePath("a.fight.json"), fightIn("room.fbx"));
        writeContent(old.filePath("room.fbx"), "no model");
        const QTemporaryDir folder;
        writeContent(folder.filePath("room.fbx"), "somebody else's");
        const Project copy = packedInto(Project::inFolder(old.path()), folder.path());
        QCOMPARE(contentOf(folder.filePath("broken.fight.json")), broken);
        QCOMPARE(contentOf(folder.filePath("cave.obj")), roomWithAWall(1));
        QCOMPARE(contentOf(folder.filePath("room.fbx")), "somebody else's");
        QCOMPARE(
            contentOf(modelFileOf(copy, "a.fight.json", assetAt<Fight>(copy.assets(), "a.fight.json")->level.path)),
            "no model");
    }
};

ADD_TO_SUITE(PackingTest);

} // namespace twoshot::test

#include "packing_test.moc"
