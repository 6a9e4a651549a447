#include "core/base/angles.h"
#include "io/project/project.h"
#include "io/project/staging.h"
#include "tests/support/godot.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

constexpr double sampleRate = 120;
constexpr int sampleCount = 2 * 120 + 1;
constexpr int samplesAFrame = 4;

/// It would end a string, start a line or leave the folder, wherever it were not kept as text.
const char* const awkwardName = "../\"\"\" ''' \\\" ]\n[node] }; import os; os.abort() # :: \x01 é 剣 🎬 %1";

Shot orbitWithAShakeAndAZoom() {
    Shot shot{.name = awkwardName};
    for (int key = 0; key <= 8; ++key) {
        const Rotation turn{-20.0 + 3 * key, 30 + 45.0 * key, 10.0 - 2 * key};
        shot.keys.push_back({.time = key / 4.0,
                             .position = Vec3(0, 0, 130) - axesOf(turn).forward * 350.0,
                             .rotation = turn,
                             .fieldOfView = 90 - 6.25 * key});
    }
    shot.shakes = {{.duration = 2, .amount = 2, .frequency = 15}};
    return shot;
}

/// Each is of 400 cm: on a frame, a hair after one, just after one, just before one, and between two.
Shot cuts() {
    const auto held = [](double time, double x, double yaw) {
        return ShotKey{.time = time,
                       .position = {x, 50, 150},
                       .rotation = {.yaw = yaw},
                       .fieldOfView = 60,
                       .interpolation = Interpolation::Hold};
    };
    return {.keys = {held(0, 0, 170), held(0.5, 400, -100), held(0.666667, 0, 5), held(0.83334, 400, 60),
                     held(0.9999, 0, -30), held(1.213, 400, 20), held(2, 400, 20)}};
}

QString readerCalled(const QString& name) {
    return TWOSHOT_SOURCE_DIR "/tests/engines/readers/" + name;
}

/// What a format, in a reader, is not asked for.
enum Lacks : std::uint8_t { Nothing, Zoom, Cuts };

struct Exported {
    QString asset;
    QString file;
    Lacks lacks;
};

} // namespace

/// Reads the exports back with programs that are not ours.
class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        Project project = Project::inFolder(m_folder.path());
        Library library = Project::starter().assets();
        library["whirl.shot.json"] = std::make_shared<Asset>(orbitWithAShakeAndAZoom());
        library["cuts.shot.json"] = std::make_shared<Asset>(cuts());
        QVERIFY(project.save(library).empty() && project.problemsOf(library).empty());
        m_library = library;
    }

    void blender() {
        const Lacks lacks = isBlenderFrom42() ? Nothing : Zoom;
        checkInBlender(exportAll("gltf", ".gltf", lacks) + exportAll("gltf", ".glb", lacks) + exportAll("fbx", ".fbx"));
    }

    void blendersAddOnForChan() {
        if (isBlenderFrom42()) {
            QSKIP("From 4.2, Blender comes without it.");
        }
        checkInBlender(exportAll("chan", ".chan", Cuts));
    }

    void gltfValidatorAndThree() {
        check("node", {TWOSHOT_BUILD_DIR "/readers/read_in_three.mjs"},
              exportAll("gltf", ".gltf") + exportAll("gltf", ".glb"));
    }

    void godotThree() {
        QList<Exported> files = exportAll("godot", "-godot");
        for (Exported& exported : files) {
            exported.file += "/shots/godot3/" + bakedStemOf(exported.asset) + ".tscn";
        }
        writeContent(m_folder.filePath("project.godot"), {});
        check("godot3-server", {"--path", m_folder.path(), "-s", readerCalled("read_in_godot.gd"), "--samples"}, files);
    }

    void godotFour() {
        SKIP_WITHOUT_GODOT();
        QList<Exported> files = exportAll("godot", "-godot");
        for (Exported& exported : files) {
            exported.file += "/shots/" + bakedStemOf(exported.asset) + ".tscn";
        }
        writeContent(m_folder.filePath("four/project.godot"), {});
        check(godotProgram(), godotCaseArguments(m_folder.filePath("four"), "baked.gd", {"print_poses"}), files);
    }

    /// The bytes are those that Blender writes.
    void aBinaryFbxEndsAsTheFormatHasIt() {
        const QByteArray fbx = contentOf(exportAll("fbx", ".fbx").front().file);
        QVERIFY(fbx.contains("FileId") && fbx.contains("CreationTime") && fbx.size() % 16 == 12);
        QCOMPARE(fbx.right(140).toHex(), "e81c0000" + QByteArray(240, '0') + "f85a8c6adef5d97eece90ce3758f290b");
    }

    void openUsd() {
        const QString python = qEnvironmentVariable("TWOSHOT_USD_PYTHON", "python3");
        if (runProgram(python, {"-c", "import pxr"}).exitCode != 0) {
            QSKIP("OpenUSD is not installed. TWOSHOT_USD_PYTHON may name a Python that has it.");
        }
        check(python, {readerCalled("read_usd.py")}, exportAll("usd", ".usda"));
    }

    void aMockOfSequencer() {
        QList<Exported> files = exportAll("unreal", "-unreal");
        for (Exported& exported : files) {
            exported.file += "/shots/" + bakedStemOf(exported.asset) + ".py";
        }
        check("python3", {readerCalled("read_sequence.py")}, files);
        QVERIFY(m_output.contains("label " + QByteArray(awkwardName).toHex() + '\n'));
    }

    /// Blender refuses FBX as text, so `import` reads that.
    void assimpReadsFbxAsText() {
        const QString fbx = m_folder.filePath("text.fbx");
        QCOMPARE(
            runTwoshot({"export", m_folder.filePath("whirl.shot.json"), "--to", "fbx", "--ascii", "-o", fbx}).exitCode,
            0);
        QVERIFY(contentOf(fbx).startsWith("; FBX 7.4.0"));
        const Finished imported = runTwoshot({"import", fbx, "-o", m_folder.filePath("back.shot.json")});
        QVERIFY2(imported.exitCode == 0, qPrintable(imported.messages));
        Take original(stagingOf(m_library, "whirl.shot.json"), 30, wideAspect);
        Take back(stagingOf(Project::inFolder(m_folder.path()).assets(), "back.shot.json"), 30, wideAspect);
        for (int frame = 0; frame <= 60; ++frame) {
            const Pose expected = original.frameAt(frame / 30.0).camera.pose;
            const Pose read = back.frameAt(frame / 30.0).camera.pose;
            VERIFY_NEAR(distance(read.position, expected.position), 0, 0.1);
            VERIFY_NEAR(angleBetween(axesOf(read.rotation), axesOf(expected.rotation)), 0, 0.02);
        }
    }

private:
    static bool isBlenderFrom42() {
        return runProgram("blender", {"-b", "--python-expr", "import bpy; print('new', bpy.app.version >= (4, 2))"})
            .output.contains("new True");
    }

    void checkInBlender(const QList<Exported>& files) {
        check("blender",
              {"-b", "--factory-startup", "--python-exit-code", "1", "--python", readerCalled("read_in_blender.py"),
               "--"},
              files);
    }

    static QString bakedStemOf(const QString& asset) { return asset.chopped(5).remove(".shot"); }

    static double angleBetween(const Axes& first, const Axes& second) {
        return toDegrees(
            std::max(distance(normalize(first.forward), second.forward), distance(normalize(first.up), second.up)));
    }

    QList<Exported> exportAll(const QString& format, const QString& ending, Lacks lacks = Nothing) const {
        QList<Exported> files;
        for (const QString asset : {"whirl.shot.json", "cuts.shot.json", "finisher.shot.json", "duel.fight.json"}) {
            files.append({asset, m_folder.filePath(asset.section('.', 0, 0) + ending), lacks});
            runTwoshot({"export", m_folder.filePath(asset), "--to", format, "-o", files.back().file});
        }
        return files;
    }

    void check(const QString& program, QStringList arguments, const QList<Exported>& files) {
        arguments.append(QString::number(sampleCount));
        std::ranges::transform(files, std::back_inserter(arguments), &Exported::file);
        const Finished reader = runProgram(program, arguments);
        m_output = reader.output;
        const QStringList lines = reader.output.split('\n').filter(QRegularExpression("^pose "));
        QVERIFY2(reader.exitCode == 0 && lines.size() == files.size() * sampleCount,
                 qPrintable(reader.messages + reader.output.right(1000)));

        Vec3 worst(0);
        for (qsizetype index = 0; index < files.size(); ++index) {
            const auto& [asset, file, lacks] = files[index];
            // An engine's export bakes a shot in the fight that plays it.
            const bool isInTheDuel = asset == "finisher.shot.json" && file.contains("/shots/");
            Take take(stagingOf(m_library, asset, isInTheDuel ? "duel.fight.json" : ""), 30, wideAspect);
            // Only the cuts' shot is the same between its frames as a straight line would have it.
            for (int sample = 0; sample < sampleCount;
                 sample += asset == "cuts.shot.json" && lacks != Cuts ? 1 : samplesAFrame) {
                const QStringList cells = lines[index * sampleCount + sample].split(' ').mid(2);
                const auto vectorAt = [&](int at) {
                    return Vec3(cells[at].toDouble(), cells[at + 1].toDouble(), cells[at + 2].toDouble());
                };
                const Pose expected = take.frameAt(sample / sampleRate).camera.pose;
                const double lens = lacks == Zoom ? take.frameAt(0).camera.pose.fieldOfView : expected.fieldOfView;
                const Vec3 errors(distance(vectorAt(0), expected.position),
                                  angleBetween({vectorAt(3), {}, vectorAt(6)}, axesOf(expected.rotation)),
                                  std::abs(cells[9].toDouble() - lens));
                QVERIFY2(errors.x < 0.1 && errors.y < 0.02 && errors.z < 0.02,
                         qPrintable(QString("%1, sample %2: %3 cm, %4°, lens %5°")
                                        .arg(file)
                                        .arg(sample)
                                        .arg(errors.x)
                                        .arg(errors.y)
                                        .arg(errors.z)));
                worst = glm::max(worst, errors);
            }
        }
        qInfo("Within %.2g cm, %.2g degrees and %.2g degrees of lens", worst.x, worst.y, worst.z);
    }

    QTemporaryDir m_folder;
    Library m_library;
    QString m_output;
};

ADD_TO_SUITE(ReadersTest);

} // namespace twoshot::test

#include "readers_test.moc"
