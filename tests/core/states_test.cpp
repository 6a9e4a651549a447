#include "core/assets/asset_text.h"
#include "core/editing/rig/layer_rows.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

namespace twoshot::test {
namespace {

using enum ChangeMode;

RigState stateFor(const char* tag, ChangeMode mode, double arm, double priority = 0) {
    RigState state;
    state.label = tag;
    state.requiredTags = {{tag}};
    state.priority = priority;
    state.armLength = {true, mode, arm};
    return state;
}

Rig workedExample() {
    Rig rig{.states = {stateFor("State.Engaged", Replace, 400, 1), stateFor("State.Sprinting", Add, 80)}};
    rig.states[1].fieldOfView = {true, Scale, 1.1};
    return rig;
}

double armWith(Game& game, const char* tag, bool isHeld = true) {
    game.ask({SetTag{tag, isHeld}});
    return game.tick(1).camera.arm;
}

Request push(Handle handle, double arm, double priority = 0, ActorId owner = 0) {
    return {PushLayer{handle, std::make_shared<RigLayer>(stateFor("pushed", Replace, arm, priority)), owner}};
}

/// Each issue of a rig with one state, as its severity and its pointer.
QString issuesOf(const char* state) {
    QStringList found;
    for (const Issue& issue :
         parseAsset(
             (json("{ 'format': 'twoshot.rig', 'version': 1, 'states': [{") + json(state) + "}] }").toStdString())
             .issues) {
        found.append((issue.severity == Severity::Error ? "error " : "warning ") +
                     QString::fromStdString(issue.pointer));
    }
    return found.join(',');
}

} // namespace

class StatesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void theWorkedExampleHolds() {
        Game game(workedExample());
        QCOMPARE(armWith(game, "State.Sprinting"), 430);
        QCOMPARE(game.pose().fieldOfView, 99.0);
        QCOMPARE(armWith(game, "State.Engaged"), 400);
        QCOMPARE(game.pose().fieldOfView, 99.0);
        const std::vector<LayerReport> rows = layerRowsOf(game.frame.rig);
        QCOMPARE(rows.at(setterOf(rows, Layered::Arm).value_or(9)).label, "State.Engaged");
        QCOMPARE(rows.at(setterOf(rows, Layered::Lens).value_or(9)).label, "State.Sprinting");
        QVERIFY(!setterOf(rows, Layered::Tilt));
        QCOMPARE(armWith(game, "State.Sprinting", false), 400);
        QCOMPARE(game.pose().fieldOfView, 90);
    }

    static void tagsMeetTheirParentsAndAllAreNeeded() {
        Game game({.states = {stateFor("State", Add, 10)}});
        game.rig.states[0].requiredTags.push_back({"Armed"});
        game.rig.states[0].blockedTags = {{"Hurt"}, {"Asleep"}};
        QCOMPARE(armWith(game, "Armed"), 350);
        QCOMPARE(armWith(game, "Statement"), 350);
        QCOMPARE(armWith(game, "State.Sprinting"), 360);
        QCOMPARE(armWith(game, "Hurt.Badly"), 350);
        game.rig.states[0].requiredTags = game.rig.states[0].blockedTags = {};
        QCOMPARE(game.tick(1).camera.arm, 360);
    }

    static void aLockSetsItsTagAndStartsFromTheStatesArm() {
        Game game({.states = {stateFor("State.LockedOn", Add, 100)}});
        game.settleOn({900, 0, 0});
        QCOMPARE(game.frame.camera.arm, 450);
        game.ask({LetGo{}});
        QCOMPARE(game.tick(3).camera.arm, 350);
    }

    static void eachChangeActsOnWhatLiesBelow() {
        Game game({.states = {stateFor("A", Scale, 2), stateFor("A", Add, 10), stateFor("A", Replace, 100, -1)}});
        game.rig.states[0].socketOffset = {true, Scale, {1, 2, 0.5}};
        game.rig.states[1].tilt = {true, Add, -7};
        QCOMPARE(armWith(game, "A"), 210);
        VERIFY_AT(game.pose().position, -210, 80, 160, 1e-9);
        QCOMPARE(game.pose().rotation.pitch, -7);
    }

    static void aStateBlendsInAndOutOnACubic() {
        Game game({.states = {stateFor("A", Add, 160)}});
        game.ask({SetTag{"A"}});
        VERIFY_NEAR(game.tick(0.125).camera.arm, 360, 1e-6);
        VERIFY_NEAR(game.tick(0.125).camera.arm, 430, 1e-6);
        QCOMPARE(game.tick(0.25).camera.arm, 510);
        game.ask({SetTag{"A", false}});
        VERIFY_NEAR(game.tick(0.1875).camera.arm, 500, 1e-6);
        QCOMPARE(game.tick(0.5625).camera.arm, 350);
        game.rig.states[0].blendIn = 0;
        QCOMPARE(game.ask({SetTag{"A"}}).camera.arm, 510);
    }

    static void theOtherCurvesHaveTheirShapes() {
        using enum LayerCurve;
        for (const auto& [curve, weight] :
             {std::pair(Smooth, 5.0 / 32), {EaseIn, 1.0 / 16}, {EaseOut, 7.0 / 16}, {Linear, 0.25}, {Custom, 0.6}}) {
            VERIFY_NEAR(weightOf({.curve = curve, .customCurve = {{0.5, 1.2}}}, 0.25), weight, 1e-12);
        }
    }

    static void aLayerSitsAboveStatesOfItsPriorityAndOlderLayers() {
        Game game({.states = {stateFor("A", Replace, 400)}});
        game.ask(push(1, 500));
        QCOMPARE(armWith(game, "A"), 500);
        game.tick(0, {push(2, 600), push(3, 700, -1)});
        QCOMPARE(game.tick(1).camera.arm, 600);
        game.ask({End{2}});
        QCOMPARE(game.tick(1).camera.arm, 500);
        game.rig.states[0].priority = 1;
        QCOMPARE(game.tick(1).camera.arm, 400);
    }

    static void aLayerEndsWithItsOwner() {
        Game game(Rig{});
        game.ask(push(1, 500, 0, enemyId));
        QCOMPARE(game.tick(1).camera.arm, 500);
        game.others.clear();
        VERIFY_NEAR(game.tick(0.375).camera.arm, 425, 1e-6);
        QVERIFY(game.tick(0.4).rig.layers.empty());
    }

    static void theFirstFilledSlotSuppliesEverything() {
        Game game({.thirdPerson = {.tilt = 10}, .states = {stateFor("A", Add, 5)}});
        armWith(game, "A");
        game.tick(0, {{SetRig{RigSlot::Weapon, loaded({.thirdPerson = {.armLength = 200}})}},
                      {SetRig{RigSlot::Style, loaded({.fieldOfView = 60, .thirdPerson = {.armLength = 500}})}}});
        QVERIFY(game.tick(5).rig.values == RigValues(200, {0, 40, 60}, 0, 90));
        game.ask({SetRig{RigSlot::Weapon}});
        QVERIFY(game.tick(5).rig.values == RigValues(500, {0, 40, 60}, 0, 60));
        game.ask({SetRig{RigSlot::Style}});
        QVERIFY(game.tick(5).rig.values == RigValues(355, {0, 40, 60}, 10, 90));
    }

    static void aChangeOfBaseEasesOnlyFourValues() {
        Rig bow{.fieldOfView = 70,
                .nearPlane = 5,
                .thirdPerson = {.armLength = 150, .socketOffset = {0, 80, 60}, .tilt = 10}};
        Game game(Rig{});
        QCOMPARE(game.ask({SetRig{RigSlot::Weapon, loaded(bow)}}).rig.nearPlane, 5);
        const double left = std::exp(-2.0);
        VERIFY_AT(game.tick(0.25).camera.pose.position, -150 - 200 * left, 80 - 40 * left, 190, 1e-6);
        VERIFY_NEAR(game.pose().fieldOfView, 70 + 20 * left, 1e-6);
        VERIFY_NEAR(game.pose().rotation.pitch, 10 - 10 * left, 1e-6);
        bow.director.changeSpeed = 0;
        QCOMPARE(game.ask({SetRig{RigSlot::Weapon, loaded(bow)}}).camera.arm, 150);
    }

    static void aChangeOfBaseNeverJumps() {
        Game game(Rig{});
        game.player.yaw = 90;
        game.look = {90, -40};
        game.tick(1);
        game.look = Vec2(0);
        const Pose before = game.pose();
        game.ask({SetRig{RigSlot::Weapon, loaded({.thirdPerson = {.highPivot = {0, 0, 50},
                                                                  .minPitch = -10,
                                                                  .yawMode = YawMode::FollowsCharacter}})}});
        VERIFY_NEAR(distance(game.pose().position, before.position), 0, 1e-6);
        VERIFY_NEAR(turnBetween(game.tick(1).camera.pose.rotation, {-10, 90}), 0, 1e-9);
    }

    static void aCutOfTheLensLeavesTheArmToTheWalls() {
        Game game(Rig{});
        game.build({{{-170, 0, 300}, {40, 4000, 600}}});
        game.tick(2);
        game.build({});
        const Vec3 before = game.tick(0.2).camera.pose.position;
        game.ask({PushLayer{1, std::make_shared<RigLayer>(RigLayer{.blendIn = 0, .fieldOfView = {true, Add, -5}})}});
        VERIFY_NEAR(distance(game.pose().position, before), 0, 1e-6);
    }

    static void eachErrorAndWarningNamesItsSetting() {
        QCOMPARE(issuesOf("'requiredTags': ['A'], 'tilt': { 'value': 5 }"), "");
        QCOMPARE(issuesOf("'requiredTags': ['A'], 'fieldOfView': { 'mode': 'scale', 'value': 0 }"),
                 "error /states/0/fieldOfView/value");
        QCOMPARE(issuesOf("'requiredTags': ['A'], 'armLength': { 'value': -1 }"), "error /states/0/armLength/value");
        QCOMPARE(issuesOf("'requiredTags': ['A'], 'blendIn': -1, 'tilt': {}"), "error /states/0/blendIn");
        QCOMPARE(issuesOf("'requiredTags': ['B', 'A'], 'blockedTags': ['A'], 'tilt': {}"),
                 "error /states/0/requiredTags/1");
        QCOMPARE(issuesOf("'tilt': {}"), "warning /states/0/requiredTags");
        QCOMPARE(issuesOf("'requiredTags': ['A']"), "warning /states/0");
        QCOMPARE(issuesOf("'requiredTags': ['A'], 'curve': 'custom', 'tilt': {}"), "warning /states/0/customCurve");
    }
};

ADD_TO_SUITE(StatesTest);

} // namespace twoshot::test

#include "states_test.moc"
