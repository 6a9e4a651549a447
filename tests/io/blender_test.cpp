#include "core/model/posing.h"
#include "tests/io/importing.h"
#include "tests/support/geometry.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

Vec3 pointIn(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

double degreesBetween(const Vec3& one, const Vec3& other) {
    return degreesOf(length(cross(one, other)), dot(one, other));
}

/// The clips that play together, as one.
ModelClip joined(const Model& model, const QString& wanted) {
    ModelClip all;
    for (const ModelClip& clip : model.clips) {
        if (QString::fromStdString(clip.name).startsWith(wanted)) {
            all.times = clip.times;
            all.tracks.insert(all.tracks.end(), clip.tracks.begin(), clip.tracks.end());
        }
    }
    return all;
}

} // namespace

class BlenderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // A skip in initTestCase would stop every later class too.
    void init() {
        SKIP_WITHOUT_PROGRAM("blender");
        if (!QDir(m_folder.path()).isEmpty()) {
            return;
        }
        QCOMPARE(QProcess::execute("blender",
                                   {"-b", "--factory-startup", "--python-exit-code", "1", "--python",
                                    QString(TWOSHOT_SOURCE_DIR "/tests/io/make_in_blender.py"), "--", m_folder.path()}),
                 0);
    }

    static void aCameraIsWhereBlenderShowsIt_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"fight-played-back.fbx", "fight-every-key.fbx", "crane-played-back.fbx", "crane-every-key.fbx",
              "portrait-played-back.fbx", "portrait-every-key.fbx", "fight.glb", "fight.chan"}) {
            QTest::newRow(name) << name;
        }
    }

    void aCameraIsWhereBlenderShowsIt() {
        const QFETCH(QString, name);
        if (name.endsWith(".chan") && !QFile::exists(m_folder.filePath(name))) {
            QSKIP("From 4.2, Blender comes without its add-on for .chan.");
        }
        const ShotImportOptions options{.chan = {.frameRate = 24, .order = "XYZ", .sensor = {36, 24}}};
        Take take = takeOf(importShot(readCameras(m_folder.filePath(name)), options));
        VERIFY_NEAR(take.duration(), 2, 1e-6);
        int frame = 0;
        for (const QJsonValue shown : framesOf(name)) {
            const Pose pose = take.frameAt(frame++ / 24.0).camera.pose;
            VERIFY_NEAR(distance(pose.position, pointIn(shown["position"])), 0, 0.1);
            VERIFY_NEAR(degreesBetween(axesOf(pose.rotation).forward, pointIn(shown["forward"])), 0, 0.02);
            VERIFY_NEAR(degreesBetween(axesOf(pose.rotation).up, pointIn(shown["up"])), 0, 0.02);
            VERIFY_NEAR(pose.fieldOfView, shown["lens"].toDouble(), 0.02);
        }
        QCOMPARE(frame, 49);
    }

    void bonesAndTheirSkinAreWhereBlenderShowsThem() {
        for (const auto& [name, take] :
             {std::pair("fight.fbx", "Armature|ArmatureAction"), {"fight.glb", "ArmatureAction"}}) {
            const ReadModel read = readModel(m_folder.filePath(name));
            QVERIFY2(read.model, qPrintable(wordsOf(read)));
            const Model& model = read.model->model;
            const ModelClip clip = joined(model, take);
            int frame = 0;
            for (const QJsonValue shown : framesOf(name)) {
                const auto matrices = matricesOf(model, skeletonPoseAt(model, &clip, clip.times.from + frame++ / 24.0),
                                                 placementOf(model, {}));
                for (const char* bone : {"Hips", "Chest", "Head"}) {
                    VERIFY_NEAR(
                        distance(Vec3(matrices[boneIndex(model, bone).value_or(0)][3]), pointIn(shown["bones"][bone])),
                        0, 0.5);
                }
                const std::vector<MeshVertex> skin = skinned(model, matrices);
                for (const QJsonValue corner : shown["corners"].toArray()) {
                    QVERIFY(std::ranges::any_of(skin, [&](const MeshVertex& vertex) {
                        return distance(Vec3(vertex.position), pointIn(corner)) < 0.5;
                    }));
                }
            }
            QCOMPARE(frame, 49);
        }
    }

    void aTextureIsTheRightWayUpAndCutOut() {
        for (const char* name : {"leaves.fbx", "leaves-embedded.fbx", "leaves.glb", "leaves.obj"}) {
            const ReadModel read = readModel(m_folder.filePath(name));
            QVERIFY2(read.model && read.issues.empty(), name);
            const Model& model = read.model->model;
            QCOMPARE(model.textures.count(), 1U);
            QCOMPARE(model.textures.texels.front(), 0xFFFF0000U);
            QCOMPARE(model.textures.texels.back(), 0U);
            for (const MeshVertex& vertex : read.model->mesh) {
                const bool isAtTheTop = (placementOf(model, {}) * glm::dvec4(vertex.position, 1)).z > 0;
                VERIFY_NEAR(vertex.paint.uv.y, isAtTheTop ? 0 : 1, 1e-3);
                QVERIFY2(vertex.paint.texture == 0 && vertex.paint.cutOff == 0.5F, name);
            }
        }
    }

private:
    QJsonArray framesOf(const QString& name) const {
        return QJsonDocument::fromJson(contentOf(m_folder.filePath(name + ".json"))).array();
    }

    QTemporaryDir m_folder;
};

ADD_TO_SUITE(BlenderTest);

} // namespace twoshot::test

#include "blender_test.moc"
