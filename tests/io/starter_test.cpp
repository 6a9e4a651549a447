#include "core/fight/preview/shot_take.h"
#include "core/fight/replay/paths.h"
#include "io/project/project.h"
#include "io/project/staging.h"
#include "tests/support/game.h"
#include "tests/support/geometry.h"
#include "tests/support/suite.h"

#include <set>

namespace twoshot::test {
namespace {

QStringList namesOf(const Library& library, AssetKind kind) {
    QStringList names;
    for (const QString& path : pathsOf(library, kind)) {
        names.append(displayName(path, *library.at(path)));
    }
    names.sort();
    return names;
}

struct Watched {
    double playerSeen = 1;
    double targetSeen = 1;
    double lockedFor = 0;
    double fastestTurn = 0;
    /// To keep a fighter in the picture among walls, it may pass its top turn rate.
    double fastestTurnForAWall = 0;
};

/// Over the frames in which the lock has arrived and no shot covers it.
Watched watch(const Staging& staging) {
    constexpr double rate = 30;
    Take take(staging, rate, wideAspect);
    const std::vector<FightActor>& actors = take.fight().actors;
    Watched counts{0, 0};
    Frame last;
    for (std::size_t step = 0; take.timeOf(step) <= take.duration(); ++step) {
        const double time = take.timeOf(step);
        const Frame frame = take.frameAt(time);
        if (frame.phase == LockPhase::Locked && last.phase == LockPhase::Locked && !frame.showsShot) {
            const auto isSeen = [&](std::size_t actor) {
                return edgeDistance(seenAt(frame.camera.pose, framePointAt(actors[actor], time))) < 0.5 ? 1 : 0;
            };
            counts.playerSeen += isSeen(0);
            counts.targetSeen += isSeen(frame.target.value_or(0));
            counts.lockedFor += 1;
            double& fastest =
                frame.deviations.amount(Cause::WallAim) > 0 ? counts.fastestTurnForAWall : counts.fastestTurn;
            fastest = std::max(fastest, turnBetween(last.camera.pose.rotation, frame.camera.pose.rotation) * rate);
        }
        last = frame;
    }
    return {counts.playerSeen / counts.lockedFor, counts.targetSeen / counts.lockedFor, counts.lockedFor / rate,
            counts.fastestTurn, counts.fastestTurnForAWall};
}

} // namespace

class StarterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itHasEveryPresetBesideItsRigAndEveryFight() {
        const Library library = Project::starter().assets();
        QCOMPARE(namesOf(library, AssetKind::LockOn).join(','),
                 "Boss,Classic Follow,Duel,Isometric,Open World,Over The Shoulder,Side-On Duel,Survival Horror,Third "
                 "Person,Top-Down");
        QCOMPARE(
            namesOf(library, AssetKind::Fight).join(','),
            "Back To A Wall,Circle Strafe,Clinch,Corridor,Dash Past,Duel,Entrance,Flyer,Giant,Goblin,Leap Over,Low "
            "Ceiling,Mob Of Five,Paired Actions,Pillars,Roaming: A Colonnade,Roaming: A Grove,Roaming: A "
            "Yard,Roaming: Corridors,Roaming: Rooms,Roll Through,Stairs,View: First Person,View: Fixed,View: "
            "Rail,View: The Director,View: Third Person,View: Top-Down");
        for (const QString& path : pathsOf(library, AssetKind::LockOn)) {
            QVERIFY(!rigBeside(library, path).isEmpty());
        }
        for (const QString name : {"third-person", "open-world"}) {
            QVERIFY(presetAt(library, "presets/" + name + '/' + name + ".lockon.json").asset->timing.framingBlendTime >=
                    0.6);
        }
    }

    static void everyPresetHoldsUpInEveryFight() {
        const Library library = Project::starter().assets();
        for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
            if (fight.startsWith("views/")) {
                continue;
            }
            const Watched own = watch(stagingOf(library, fight));
            QVERIFY2(own.targetSeen == 1 && own.lockedFor > 8, qPrintable(fight));
            for (const QString& preset : pathsOf(library, AssetKind::LockOn)) {
                Staging staging = stagingOf(library, preset, fight);
                staging.rig = rigAt(library, rigBeside(library, preset));
                const Watched watched = watch(staging);
                const QString words = QString("%1 in %2: %3, %4, %5°/s")
                                          .arg(preset, fight)
                                          .arg(watched.playerSeen)
                                          .arg(watched.targetSeen)
                                          .arg(watched.fastestTurn);
                QVERIFY2(watched.playerSeen == 1 && watched.targetSeen >= 0.95 && watched.fastestTurn < 250 &&
                             watched.fastestTurnForAWall < 345,
                         qPrintable(words));
            }
        }
    }

    static void eachViewsFightShowsItsRigAndALockOverIt() {
        const Library library = Project::starter().assets();
        std::set<ViewKind> kinds;
        for (const QString name : {"third-person", "first-person", "fixed", "rail", "top-down"}) {
            Take take(stagingOf(library, "views/" + name + ".fight.json"), 30, wideAspect);
            kinds.insert(take.rig().view);
            const Watched watched = watch(take.staging());
            QVERIFY2(watched.playerSeen == 1 && watched.targetSeen == 1 && watched.lockedFor > 2, qPrintable(name));
            for (std::size_t step = 0; take.timeOf(step) <= take.duration(); ++step) {
                const Frame frame = take.frameAt(take.timeOf(step));
                const Spot spot = seenAt(frame.camera.pose, framePointAt(take.fight().actors[0], take.timeOf(step)));
                QVERIFY2(name == "first-person" || edgeDistance(spot) < 0.5,
                         qPrintable(name + ' ' + QString::number(step)));
            }
        }
        QCOMPARE(kinds.size(), 5U);
    }

    static void theFinisherFramesAGoblinAHumanAndAGiant() {
        const Library library = Project::starter().assets();
        for (const char* fight : {"fights/goblin.fight.json", "duel.fight.json", "fights/giant.fight.json"}) {
            Take take(stagingOf(library, "finisher.shot.json", fight), 30, wideAspect);
            for (std::size_t step = 0; step <= 90; ++step) {
                const Pose camera = take.frameAt(take.timeOf(step)).camera.pose;
                double farthest = 0;
                for (const Vec3& point : extentsOf(take.fight(), take.fightTime(take.timeOf(step)))) {
                    farthest = std::max(farthest, edgeDistance(seenAt(camera, point)));
                }
                // Every head and foot is in the picture, and one is well out towards its edge.
                QVERIFY2(farthest < 0.48 && farthest > 0.3 && camera.position.z > 30,
                         qPrintable(QString("%1, frame %2: %3").arg(fight).arg(step).arg(farthest)));
            }
        }
    }

    static void everyShotIsSolvedThroughout() {
        const Library library = Project::starter().assets();
        QCOMPARE(namesOf(library, AssetKind::Shot).join(','), "Boss Entrance,Boss Reveal,Finisher,Orbit,Parry");
        for (const QString& shot : pathsOf(library, AssetKind::Shot)) {
            for (const char* fight : {"", "duel.fight.json", "fights/goblin.fight.json", "fights/giant.fight.json"}) {
                const Take take(stagingOf(library, shot, fight), 30, wideAspect);
                QVERIFY2(faultsWithin(take, {0, take.duration()}, 0.02).empty(), qPrintable(shot + " in " + fight));
            }
        }
    }

    static void aPresetStartsFromTheRigThatItNames() {
        Library library = Project::starter().assets();
        LockOnPreset preset;
        preset.camera.rig = {true, "../presets/boss/boss.rig.json"};
        library["mine/a.lockon.json"] = std::make_shared<Asset>(preset);
        Take take(stagingOf(library, "mine/a.lockon.json", "duel.fight.json"), 30, wideAspect);
        QCOMPARE(take.frameAt(0).camera.arm, 350);
        QCOMPARE(take.frameAt(2).camera.arm, 420);
    }
};

ADD_TO_SUITE(StarterTest);

} // namespace twoshot::test

#include "starter_test.moc"
