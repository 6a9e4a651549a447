#include "core/editing/fight/casting.h"
#include "core/editing/fight/clip_names.h"
#include "core/editing/fight/model_edits.h"
#include "core/fight/figures/posed_actor.h"
#include "core/fight/replay/paths.h"
#include "io/import/fight_import.h"
#include "io/project/model_problems.h"
#include "io/project/play_check.h"
#include "tests/io/importing.h"
#include "tests/support/geometry.h"
#include "tests/support/models.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// A project of one fight, into which files are imported.
struct Casting {
    ImportedFile read(const QString& file) const { return {file, find(file)->model}; }
    Staging staging() const { return stagingWithModels(project, import.library(), "a.fight.json", {}, find); }
    const Character& characterAt(const QString& path) const { return *assetAt<Character>(import.library(), path); }

    QTemporaryDir folder;
    Project project = Project::inFolder(folder.path());
    FindModel find = readingModels();
    FightImport import{project, {}, "a.fight.json", defaultStage(), find};
};

Vec3 boneAt(const Staging& staging, const char* bone, double time) {
    return PosedActor(staging.fight->actors[1], staging, time).offsetOf(bone).value_or(Vec3(NAN));
}

/// An OBJ of walls across X, each a metre further on than the last.
QByteArray wallsCalled(const QByteArrayList& names) {
    QByteArray text;
    for (int i = 0; i < names.size(); ++i) {
        text += "o " + names[i] +
                QByteArray("\nv X 0 -5\nv X 0 5\nv X 5 0\nf -3 -2 -1\n").replace('X', QByteArray::number(i + 1));
    }
    return text;
}

} // namespace

class CharacterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void usualClipsAreGuessedFromTheirNames() {
        const std::vector<std::string> mixamo{"Sword And Shield Block Idle",
                                              "Idle",
                                              "Walking",
                                              "Running",
                                              "Running Backward",
                                              "Left Strafe",
                                              "Right Strafe",
                                              "Sword And Shield Slash",
                                              "Stand To Roll",
                                              "Hit Reaction",
                                              "Dying"};
        QVERIFY(withGuessedClips({}, mixamo) == DefaultClips("Idle", "Running", "Sword And Shield Slash",
                                                             "Stand To Roll", "Hit Reaction", "Dying",
                                                             "Running Backward", "Left Strafe", "Right Strafe"));
        const std::vector<std::string> first{"Idle", "Walking"};
        QCOMPARE(withClipsGuessedAgain({"Idle", "Walking"}, first, mixamo).move, "Running");
        QCOMPARE(withClipsGuessedAgain({"Idle", "Idle"}, first, mixamo).move, "Idle");
    }

    static void theKnightHoldsOneWeaponAndDodgesByDirection() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        const ReadModel read = readModel(TWOSHOT_SAMPLES "Knight.glb");
        const Character knight = characterOf(*read.model, {.path = "a", .yaw = -90});
        const DefaultClips& clips = knight.usualClips;
        QVERIFY2(QByteArray::fromStdString(clips.strike).contains("Melee_Attack"), clips.strike.c_str());
        QVERIFY(clips == DefaultClips("Idle", "Running_A", clips.strike, "Dodge_Forward", "Hit_A", "Death_A",
                                      "Walking_Backwards", "Running_Strafe_Left", "Running_Strafe_Right",
                                      "Dodge_Backward", "Dodge_Left", "Dodge_Right"));
        const PartUses uses = read.model->parts.without(knight.hiddenParts);
        const auto drawnAmong = [&](const char* pattern) {
            return std::ranges::count_if(read.model->parts.matching(pattern),
                                         [&](std::size_t part) { return uses[part].isDrawn; });
        };
        QCOMPARE(drawnAmong("*Sword*"), 1);
        QCOMPARE(drawnAmong("*Shield*"), 1);
    }

    static void aCharacterIsSetUpOnceAndScaledToEachActor() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        Casting casting;
        const ImportedFile body = casting.read(TWOSHOT_SAMPLES "mannequiny-0.3.0.glb");
        const QString path = casting.import.cast(0, body, {.yaw = -90}, 0);
        QCOMPARE(casting.import.cast(1, body, {.yaw = -90}, 0), path);
        QCOMPARE(casting.import.library().size(), 2U);
        QCOMPARE(casting.characterAt(path).height, 179);
        Staging staging = casting.staging();
        const Vec3 head = boneAt(staging, "head", 0);
        VERIFY_NEAR(head.z, 160, 12);
        QVERIFY(boneAt(staging, "hand.r", 0).y > 10 && boneAt(staging, "hand.l", 0).y < -10);
        Fight giant = *staging.fight;
        giant.actors[1].height = 2 * 179;
        staging.fight = std::make_shared<Fight>(giant);
        VERIFY_NEAR(distance(boneAt(staging, "head", 0), 2.0 * head), 0, 1e-6);
    }

    static void aCaptureIsRetargetedLimbForLimb() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        Casting casting;
        const ImportedFile capture = casting.read(TWOSHOT_SAMPLES "cmu_02_07_swordplay.bvh");
        const QString path =
            casting.import.cast(1, casting.read(TWOSHOT_SAMPLES "mannequiny-0.3.0.glb"), {.yaw = -90}, 0);
        casting.import.addClips(path, {&capture, 1});
        casting.import.play(1, {.clip = "cmu_02_07_swordplay", .blendTime = 0});
        const Staging staging = casting.staging();
        const ClipFile& file = casting.characterAt(path).clipFiles.at(0);
        const Model& source = capture.model->model;
        for (const double time : {1.0, 4.0, 9.0}) {
            const auto captured = [&](const char* bone) {
                return Vec3(placementOf(source, {.yaw = file.yaw - 90}) *
                            matrixAt(source, source.clips, time + file.trim, boneIndex(source, bone).value_or(0))[3]);
            };
            for (const auto& [from, to, ownFrom, ownTo] :
                 {std::array{"RightForeArm", "RightHand", "lowerarm.r", "hand.r"},
                  {"LeftUpLeg", "LeftLeg", "thigh.l", "calf.l"}}) {
                VERIFY_NEAR(distance(normalize(captured(to) - captured(from)),
                                     normalize(boneAt(staging, ownTo, time) - boneAt(staging, ownFrom, time))),
                            0, 0.02);
            }
            VERIFY_NEAR(std::min(boneAt(staging, "foot.l", time).z, boneAt(staging, "foot.r", time).z), 10, 12);
        }
        QVERIFY(modelProblemsOf(casting.project, casting.import.library(), casting.find).empty());
    }

    static void aSkeletonWithStrangeNamesIsNamedAndCanBeMapped() {
        SKIP_WITHOUT(TWOSHOT_SAMPLES);
        Casting casting;
        const QString file = casting.folder.filePath("Run.bvh");
        writeContent(file, contentOf(TWOSHOT_SAMPLES "cmu_02_03_run.bvh")
                               .replace("LeftArm", "Oberarm1")
                               .replace("LeftForeArm", "B2")
                               .replace("LeftHand", "B3")
                               .replace("LeftShoulder", "B0"));
        const ImportedFile capture = casting.read(file);
        const QString path = casting.import.characterOf(1);
        QVERIFY(casting.import.addClips(path, {&capture, 1}).empty());
        Character mannequin = casting.characterAt(path);
        QCOMPARE(mannequin.usualClips.move, "Run");
        Library library = casting.import.library();
        const Problems problems = modelProblemsOf(casting.project, library, casting.find);
        QVERIFY(problems.size() == 1 && problems[0].line().contains("/clipFiles/0/path: Run.bvh") &&
                problems[0].line().contains("Bone Map"));
        matchBone(mannequin.clipFiles[0].bones, *capture.model, HumanBone::LeftUpperArm, "Oberarm1");
        library[path] = std::make_shared<Asset>(mannequin);
        QVERIFY(modelProblemsOf(casting.project, library, casting.find).empty());
    }

    static void collisionMeshesStandInAndFoliageLetsTheCameraBy() {
        const ReadModel read =
            readBytes(wallsCalled({"Rock_LOD1", "Bush", "Rock", "UCX_Rock_01", "Gate-colonly"}), "a.obj");
        const auto wallOf = [&](const Fight& fight) {
            return StageLevel(fight, {{"a", read.model}})
                       .sweep({0, 0, 100}, {1000, 0, 100}, 0)
                       .value_or(Hit{})
                       .fraction *
                   1000;
        };
        const Fight fight{.level = {"a"}};
        QVERIFY(read.model->parts.byConvention() ==
                PartUses({{false, false}, {true, true}, {true, false}, {false, true}, {false, true}}));
        VERIFY_NEAR(wallOf(fight), 200, 1e-3);
        const Fight open =
            withPartsUsed(fight, *read.model, read.model->parts.matching("Bu*"), &PartUse::isSolid, false);
        VERIFY_NEAR(wallOf(open), 400, 1e-3);
        QVERIFY(withPartsUsed(open, *read.model, read.model->parts.matching("Bush"), &PartUse::isSolid, true) == fight);
    }
};

ADD_TO_SUITE(CharacterTest);

} // namespace twoshot::test

#include "character_test.moc"
