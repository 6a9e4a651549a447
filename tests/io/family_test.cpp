#include "core/assets/asset_text.h"
#include "core/settings/access.h"
#include "io/export/game_assets.h"
#include "io/project/family_edits.h"
#include "io/project/project.h"
#include "tests/support/random_edits.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace twoshot::test {
namespace {

/// A base, its child in a folder of its own, and a grandchild.
struct Family {
    Family() {
        QDir(folder.path()).mkdir("big");
        writeContent(folder.filePath("hero.rig.json"), json("{'format': 'twoshot.rig', 'version': 1}"));
        write("base",
              "'camera': {'armLength': 500, 'fieldOfView': 70, 'rig': {'enabled': true, 'path': 'hero.rig.json'}}");
        write("big/giant",
              "'basedOn': '../base.lockon.json', 'camera': {'fieldOfView': 80}, 'limits': {'minPitch': 10}");
        write("big/titan", "'basedOn': 'giant.lockon.json', 'camera': {'armLength': null, 'zoom': 1}");
    }

    void write(const QString& stem, const char* members) const {
        writeContent(folder.filePath(stem + ".lockon.json"),
                     json(QByteArray("{'format': 'twoshot.lockon', 'version': 1, ") + members + '}'));
    }
    Project project() const { return Project::inFolder(folder.path()); }

    QTemporaryDir folder;
    QString base = "base.lockon.json";
    QString giant = "big/giant.lockon.json";
    QString titan = "big/titan.lockon.json";
};

const CameraChanges& cameraAt(const Library& library, const QString& path) {
    return assetAt<LockOnPreset>(library, path)->camera;
}

LibraryEdit withValue(const Library& library, const QString& path, const char* pointer, const Json& value,
                      const QStringList& companions = {}) {
    return withEdit(library, path, setSetting(*library.at(path), pointer, value, {}), companions);
}

QStringList errorsOf(const Project& project) {
    QStringList lines;
    for (const Problem& problem : project.problemsOf(project.assets())) {
        lines += problem.isError() ? QStringList{problem.line()} : QStringList();
    }
    return lines;
}

} // namespace

class FamilyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void aValueThatTheOpenAssetHasAlreadyStillReachesTheOthers() {
        const Family family;
        const Library library = family.project().assets();
        const Library typed = withValue(library, family.base, "/camera/fieldOfView", 70.0, {family.giant}).library;
        QVERIFY(cameraAt(typed, family.giant).fieldOfView == 70);
        const Edit revert = reverted(library, family.titan, std::array{std::string("/camera/fieldOfView")});
        const Library back = withEdit(library, family.titan, revert, {family.giant}).library;
        QVERIFY(cameraAt(back, family.giant).fieldOfView == 70 && cameraAt(back, family.titan).fieldOfView == 70);
        QVERIFY(!lineageOf(*back.at(family.giant))->own.contains("/camera/fieldOfView"));
    }

    static void aChildTakesWhatItDoesNotState() {
        const Family family;
        const Library library = family.project().assets();
        QCOMPARE(errorsOf(family.project()), {});
        QVERIFY(cameraAt(library, family.giant).armLength == 500 && cameraAt(library, family.titan).fieldOfView == 80);
        QVERIFY(!cameraAt(library, family.titan).armLength);
        QCOMPARE(cameraAt(library, family.titan).rig.path, "../hero.rig.json");
        QCOMPARE(originOf(library, family.titan, "/camera/fieldOfView"), family.giant);
        QCOMPARE(originOf(library, family.titan, "/twoShot/playerSpot/0"), family.base);
        QCOMPARE(QByteArray::fromStdString(assetText(*library.at(family.titan))).simplified(),
                 json("{ 'format': 'twoshot.lockon', 'version': 1, 'name': '', 'description': '', 'basedOn': "
                      "'giant.lockon.json', 'camera': { 'armLength': null, 'zoom': 1 } }"));
    }

    static void anEditOfAParentReachesItsChildrenAndWritesOnlyItself() {
        const Family family;
        Project project = family.project();
        const Library edited = withValue(project.assets(), family.base, "/camera/armLength", 650.0).library;
        QVERIFY(cameraAt(edited, family.giant).armLength == 650);
        QCOMPARE(project.unsavedPaths(edited), {family.base});
        QVERIFY(project.save(edited).empty() && cameraAt(project.assets(), family.giant).armLength == 650);
        family.write("base", "'camera': {'armLength': 700}");
        project.reload(family.base);
        QVERIFY(cameraAt(project.assets(), family.giant).armLength == 700);
    }

    static void aValueIsOwnUntilItIsRevertedOrSetToTheParents() {
        const Family family;
        const Library own = withValue(family.project().assets(), family.giant, "/camera/armLength", 900.0).library;
        QVERIFY(cameraAt(withValue(own, family.base, "/camera/armLength", 300.0).library, family.giant).armLength ==
                900);
        for (const Library& library :
             {withValue(own, family.giant, "/camera/armLength", 500.0).library,
              withEdit(own, family.giant, reverted(own, family.giant, std::array{std::string("/camera/armLength")}))
                  .library}) {
            QCOMPARE(differingPaths(library, family.project().assets()), {});
        }
    }

    static void ringsMissingParentsAndConflictsAreNamedAndLoseNothing() {
        const Family family;
        const Library library = family.project().assets();
        QVERIFY(withValue(library, family.base, "/basedOn", "big/titan.lockon.json").refusal.contains("ring"));
        QVERIFY(withValue(library, family.base, "/limits/maxPitch", 5.0).refusal.contains("In giant, the lowest tilt"));
        for (const auto& [members, words] :
             {std::pair("'basedOn': 'big/titan.lockon.json'", "base.lockon.json: /basedOn: the parents"),
              {"'basedOn': 'gone.lockon.json'", "base.lockon.json: /basedOn: there is no file gone"},
              {"'basedOn': 'hero.rig.json'", "base.lockon.json: /basedOn: hero.rig.json is the wrong kind"},
              {"'limits': {'maxPitch': 5}", "big/giant.lockon.json: /limits/minPitch"}}) {
            family.write("base", members);
            QVERIFY2(errorsOf(family.project()).value(0).startsWith(words),
                     qPrintable(errorsOf(family.project()).join('\n')));
            QCOMPARE(assetText(*family.project().assets().at(family.giant)), assetText(*library.at(family.giant)));
        }
    }

    static void renamesFollowAndADeletedParentLeavesItsValues() {
        const Family family;
        const Library library = family.project().assets();
        const Library renamed = withInheritance(
            withAssetMoved(withAssetMoved(library, family.base, "all.lockon.json"), "hero.rig.json", "a.rig.json"));
        QCOMPARE(parentOf(renamed, family.giant), "all.lockon.json");
        QCOMPARE(cameraAt(renamed, family.titan).rig.path, "../a.rig.json");
        QVERIFY(stateTheSame(*renamed.at(family.titan), *library.at(family.titan)));
        for (const QString& deleted : {family.base, family.giant}) {
            const Library rest = withInheritance(withoutAsset(library, deleted));
            QVERIFY(flattened(*rest.at(family.titan)) == flattened(*library.at(family.titan)));
            QVERIFY(!parentOf(rest, family.titan).isEmpty());
        }
    }

    static void severalAreEditedAtOnceInOnlyWhatChanged() {
        const Family family;
        const Library apart =
            withValue(family.project().assets(), family.titan, "/twoShot/playerSpot", Json::Array{-0.3, -0.3}).library;
        const Library library =
            withValue(apart, family.base, "/twoShot/playerSpot/0", -0.25, {family.giant, family.titan}).library;
        QCOMPARE(assetAt<LockOnPreset>(library, family.titan)->twoShot.playerSpot, Spot(-0.25, -0.3));
        QCOMPARE(originOf(library, family.giant, "/twoShot/playerSpot"), family.base);
    }

    static void aGameGetsTheWholeOfAChild() {
        const Family family;
        const Library library = family.project().assets();
        const auto exported = std::get<LockOnPreset>(
            parseAsset(assetText(*GameAssets(library).asset(family.giant))).asset.value_or(Asset()));
        QVERIFY(exported.basedOn.parent.empty() && exported.camera.armLength == 500 &&
                exported.camera.fieldOfView == 80);
        QCOMPARE(exported.camera.rig.path, "hero.rig.json");
    }

    static void anyEditedChildComesBackFromItsFile() {
        Dice dice(4);
        for (const AssetKind kind : {AssetKind::LockOn, AssetKind::Rig}) {
            Library library{{"a", std::make_shared<Asset>(defaultAsset(kind))}};
            library["b"] = std::make_shared<Asset>(childOf(library, "a"));
            for (int step = 0; step < 300; ++step) {
                const QString path = dice.below(2) == 0 ? "a" : "b";
                const Asset edited = randomlyEdited(*library.at(path), dice);
                const LibraryEdit edit = withEdit(library, path, {edited});
                if (edit.refusal.isEmpty() && lineageOf(edited)->parent == lineageOf(*library.at(path))->parent) {
                    library = edit.library;
                    QVERIFY(flattened(*library.at(path)) == flattened(edited));
                    Library read = library;
                    read["b"] =
                        std::make_shared<Asset>(parseAsset(assetText(*library.at("b"))).asset.value_or(Asset()));
                    QVERIFY(*withInheritance(read).at("b") == *library.at("b"));
                }
            }
        }
    }
};

ADD_TO_SUITE(FamilyTest);

} // namespace twoshot::test

#include "family_test.moc"
