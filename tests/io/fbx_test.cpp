#include "tests/io/fbx_maker.h"
#include "tests/io/importing.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

#include <glm/gtc/matrix_transform.hpp>

#include <bit>

namespace twoshot::test {
namespace {

Pose fbxPoseAt(const FbxMaker& file, double time, const ShotImportOptions& options = {}) {
    return takeOf(importBytes(file.binary(), "a.fbx", options)).frameAt(time).camera.pose;
}

double lensOfGate(double width, double focalLength = 30) {
    return 2 * degreesOf(width / 2, focalLength);
}

FbxMaker::Property triple(const char* name, const Vec3& value) {
    return {name, {value.x, value.y, value.z}};
}

glm::dmat4 moved(const Vec3& by) {
    return glm::translate(glm::dmat4(1), by);
}

glm::dmat4 turned(const Vec3& degrees, std::string_view order = "XYZ") {
    glm::dmat4 matrix(1);
    for (const char letter : order) {
        Vec3 axis(0);
        axis[letter - 'X'] = 1;
        matrix = glm::rotate(glm::dmat4(1), glm::radians(dot(degrees, axis)), axis) * matrix;
    }
    return matrix;
}

/// From Y up to Twoshot's space.
Vec3 swizzled(const Vec3& point) {
    return {point.x, point.z, point.y};
}

/// A camera whose X follows one curve for two seconds.
FbxMaker sliding(const std::vector<FbxMaker::Key>& keys, std::vector<FbxNode> more = {}) {
    FbxMaker file;
    file.addTake("Take", 2);
    file.addCurve(file.addCamera(), "Lcl Translation", "X", keys, std::move(more));
    return file;
}

} // namespace

class FbxTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The expected matrix is the product that Autodesk's manual gives.
    static void pivotsAndEveryRotationOrderPlaceACamera() {
        Dice dice(1);
        std::int32_t code = 0;
        for (const char* order : {"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"}) {
            const std::array<Vec3, 8> values{dice.point(200), dice.point(60), dice.point(60), dice.point(60),
                                             dice.point(50),  dice.point(50), dice.point(50), dice.point(50)};
            const auto& [place, turn, pre, post, pivot, offset, scalePivot, scaleOffset] = values;
            FbxMaker file;
            const FbxMaker::Id parent = file.addNode("Crane", {triple("Lcl Translation", place),
                                                               triple("Lcl Rotation", turn),
                                                               triple("Lcl Scaling", Vec3(2)),
                                                               triple("PreRotation", pre),
                                                               triple("PostRotation", post),
                                                               triple("RotationPivot", pivot),
                                                               triple("RotationOffset", offset),
                                                               triple("ScalingPivot", scalePivot),
                                                               triple("ScalingOffset", scaleOffset),
                                                               {"RotationOrder", {code++}},
                                                               {"RotationActive", {1}}});
            file.addCamera({triple("Lcl Translation", {10, 20, 30})}, {}, parent);
            file.addTake("Take", 1);
            file.addCurve(parent, "Lcl Rotation", "Y", {{0, turn.y}, {1, turn.y + 90}});
            const glm::dmat4 expected = moved(place + offset + pivot) * turned(pre) *
                                        turned(turn + Vec3(0, 45, 0), order) * inverse(turned(post)) *
                                        moved(scaleOffset + scalePivot - pivot) * glm::dmat4(glm::dmat3(2)) *
                                        moved(-scalePivot) * moved({10, 20, 30});
            for (const QByteArray& bytes : {file.text(), file.binary()}) {
                const Pose pose = takeOf(importBytes(bytes, "a.fbx")).frameAt(0.5).camera.pose;
                VERIFY_NEAR(distance(pose.position, swizzled(expected[3])), 0, 0.06);
                VERIFY_NEAR(distance(axesOf(pose.rotation).forward, swizzled(expected[0]) / 2.0), 0, 3e-4);
                VERIFY_NEAR(distance(axesOf(pose.rotation).up, swizzled(expected[1]) / 2.0), 0, 3e-4);
            }
        }
    }

    static void aJointMayIgnoreItsParentsScale() {
        // A bone of 10 cm is turned from X to Y, under a parent that is stretched to three times along X.
        for (const auto& [inheritance, length] : {std::pair(0, 30.0), {1, 20.0}, {2, 10.0}}) {
            FbxMaker file;
            const FbxMaker::Id arm = file.addNode("Arm", {triple("Lcl Scaling", {3, 2, 1})});
            const FbxMaker::Id elbow = file.addNode("Elbow",
                                                    {triple("Lcl Translation", {5, 0, 0}),
                                                     triple("Lcl Rotation", {0, 0, 90}),
                                                     {"InheritType", {inheritance}}},
                                                    arm);
            file.addCamera({triple("Lcl Translation", {10, 0, 0})}, {}, elbow);
            VERIFY_AT(fbxPoseAt(file, 0).position, 15, 0, length, 1e-3);
        }
    }

    static void aCameraFollowsItsTargetAndRollsAboutIt() {
        FbxMaker file;
        const FbxMaker::Id camera = file.addCamera({triple("Lcl Rotation", {10, 20, 30})}, {{"Roll", {15.0}}});
        const FbxMaker::Id aim = file.addNode("Aim", {triple("Lcl Translation", {0, 100, 300})});
        file.connect(aim, camera, "LookAtProperty");
        file.addTake("Take", 1);
        file.addCurve(aim, "Lcl Translation", "X", {{0, -300}, {1, 300}});
        const Pose pose = fbxPoseAt(file, 0.8);
        VERIFY_NEAR(length(seenAt(pose, {180, 300, 100})), 0, 2e-4);
        VERIFY_NEAR(pose.rotation.roll, 15, 0.011);
    }

    static void theGateIsFittedAsTheFileSays() {
        // None, vertical, horizontal, fill and overscan, for a picture of 9 by 16.
        std::int32_t fit = 0;
        for (const double width : {36.0, 13.5, 36.0, 13.5, 36.0}) {
            FbxMaker file;
            file.addCamera({}, {{"GateFit", {fit++}}, {"AspectWidth", {1080.0}}, {"AspectHeight", {1920.0}}});
            VERIFY_NEAR(fbxPoseAt(file, 0).fieldOfView, lensOfGate(width), 0.011);
        }
        FbxMaker vertical;
        vertical.addCamera({}, {{"ApertureMode", {2}}, {"FieldOfView", {90.0}}});
        VERIFY_NEAR(fbxPoseAt(vertical, 0).fieldOfView, 2 * degreesOf(1.5, 1), 0.011);
    }

    static void aZoomAndAFocusPullAreKept() {
        FbxMaker file;
        const FbxMaker::Id lens = file.addCamera() + 1;
        file.addTake("Take", 1);
        file.addCurve(lens, "FocalLength", "FocalLength", {{0, 30}, {1, 90}});
        file.addCurve(lens, "FocusDistance", "FocusDistance", {{0, 200}, {1, 800}});
        const CameraPose camera = takeOf(importBytes(file.text(), "a.fbx")).frameAt(0.5).camera;
        VERIFY_NEAR(camera.pose.fieldOfView, lensOfGate(36, 60), 0.011);
        VERIFY_NEAR(camera.focus, 500, 1);
    }

    static void tangentsHoldBetweenFrames() {
        const FbxMaker file = sliding({{0, 0, FbxMaker::cubic, {900, -300}}, {2, 100, FbxMaker::cubic}});
        for (const double time : {0.125, 0.5, 1.375}) {
            const double t = time / 2;
            const double hermite = 1800 * t * (1 - t) * (1 - t) + 100 * t * t * (3 - 2 * t) + 600 * t * t * (1 - t);
            VERIFY_NEAR(fbxPoseAt(file, time, {.frameRate = 120}).position.x, hermite, 0.051);
        }
        // Autodesk writes a slope as the bits of its float.
        const QByteArray bits =
            file.text().replace("a: 900,", "a: " + QByteArray::number(std::bit_cast<std::int32_t>(900.0F)) + ',');
        QVERIFY(bits != file.text() && importBytes(bits, "a.fbx").shot == importBytes(file.binary(), "a.fbx").shot);
    }

    static void aWeightedTangentReachesFurther() {
        // With handles of 0.9 and 0.1, the middle of the Bézier is at 0.8 of the time and half of the way.
        const auto weights = std::bit_cast<float>(1000U << 16 | 9000U);
        VERIFY_NEAR(
            fbxPoseAt(sliding({{0, 0, FbxMaker::cubic | 0x300'0000, {0, 0, weights}}, {2, 100}}), 1.6).position.x, 50,
            0.051);
    }

    static void aStepIsACutAndACycleRepeats() {
        Take stepped =
            takeOf(importBytes(sliding({{0, 0, FbxMaker::stepped}, {1, 5, FbxMaker::stepped}}).binary(), "a.fbx"));
        VERIFY_NEAR(stepped.frameAt(0.99).camera.pose.position.x, 0, 1e-3);
        VERIFY_NEAR(stepped.frameAt(1).camera.pose.position.x, 5, 1e-3);
        for (const auto& [mode, x] : {std::pair('C', 10), {'K', 14}, {'R', 4}, {'M', 6}, {'A', 14}}) {
            const FbxMaker file =
                sliding({{0, 0}, {1, 10}}, {{"Post-Extrapolation", {}, {{"Type", {std::int32_t{mode}}}}}});
            VERIFY_NEAR(fbxPoseAt(file, 1.4).position.x, x, 0.051);
        }
    }

    static void aShakeOnAnAdditiveLayerCountsByItsWeight() {
        FbxMaker file;
        const FbxMaker::Id camera = file.addCamera();
        file.addTake("Take", 1);
        file.addCurve(camera, "Lcl Translation", "X", {{0, 0}, {1, 100}});
        file.addLayer({{"Weight", {50.0}}});
        file.addCurve(camera, "Lcl Translation", "Y", {{0, 0}, {1, 40}});
        VERIFY_AT(fbxPoseAt(file, 0.5).position, 50, 0, 10, 0.051);
    }

    static void takesThatDifferAreNamedAndCanBeChosen() {
        FbxMaker file;
        const FbxMaker::Id camera = file.addCamera();
        for (const auto& [name, end] : {std::pair("Left", -100.0), {"Right", 100.0}}) {
            file.addTake(name, 1);
            file.addCurve(camera, "Lcl Translation", "X", {{0, 0}, {1, end}});
        }
        QVERIFY(allWordsOf(importBytes(file.text(), "a.fbx")).contains("\"Left\" is a guess"));
        QVERIFY(!allWordsOf(importBytes(file.text(), "a.fbx", {.take = "Right"})).contains("guess"));
        VERIFY_NEAR(fbxPoseAt(file, 1, {.take = "Right"}).position.x, 100, 0.051);
        QVERIFY(allWordsOf(importBytes(file.text(), "a.fbx", {.take = "Up"})).endsWith("it has \"Left\", \"Right\""));
    }

    static void textIsReadAsPeopleSaveIt() {
        const QByteArray clean = sliding({{0, 0}, {2, 100}}).text();
        const std::optional<Shot> shot = importBytes(clean, "a.fbx").shot;
        QVERIFY(shot &&
                importBytes("\xEF\xBB\xBF" + QByteArray(clean).replace("\n", " ; a remark }\r\n"), "A.FBX").shot ==
                    shot);
    }

    static void aFileThatCannotBeReadSaysWhere() {
        const FbxMaker file = sliding({{0, 0}, {2, 100}});
        QVERIFY(allWordsOf(importBytes(file.binary().left(500), "a.fbx"))
                    .startsWith("it is cut short or damaged, at byte"));
        QVERIFY(
            allWordsOf(importBytes(file.text().left(500), "a.fbx")).startsWith("it is cut short or damaged, at line"));
        QVERIFY(allWordsOf(importBytes(file.text().replace("FBXVersion: 7400", "FBXVersion: 6100"), "a.fbx"))
                    .contains("version 6100"));
        QVERIFY(allWordsOf(importBytes(QByteArray("A: {").repeated(100'000), "a.fbx")).endsWith("line 1"));
        FbxMaker endless;
        endless.addTake("Long", 40'000);
        endless.addCurve(endless.addCamera(), "Lcl Translation", "X", {{0, 0}, {40'000, 1}});
        QVERIFY(allWordsOf(importBytes(endless.text(), "a.fbx")).contains("\"Long\" runs for more than an hour"));
    }
};

ADD_TO_SUITE(FbxTest);

} // namespace twoshot::test

#include "fbx_test.moc"
