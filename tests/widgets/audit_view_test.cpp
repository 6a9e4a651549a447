#include "core/fight/replay/paths.h"
#include "tests/support/editor.h"
#include "widgets/audit/audit_view.h"
#include "widgets/audit/everywhere_dialog.h"
#include "widgets/audit/finding_list.h"
#include "widgets/audit/hold_map_view.h"
#include "widgets/audit/suggestion_dialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTemporaryDir>
#include <QToolButton>

namespace twoshot::test {
namespace {

constexpr int patience = 120'000;

/// The editor with the Audit tab open.
struct Auditing : Editor {
    Auditing() { trigger("showAudit"); }

    Auditor& auditor() const { return find<AuditView>().auditor(); }
    FindingList& list() const { return find<FindingList>(); }
    void click(const char* name) const { QTest::mouseClick(&find<QAbstractButton>(name), Qt::LeftButton); }

    /// Once it has run on things as they stand.
    const AuditReport& report() const {
        if (!QTest::qWaitFor([this] { return auditor().isUpToDate(); }, patience)) {
            qFatal("The audit did not finish");
        }
        return auditor().audited().report;
    }

    /// The camera can no longer keep up with anyone.
    void slowTheTurn() {
        LockOnPreset slow = preset();
        slow.dynamics.maxTurnRate = 20;
        document.apply("Slow", Edit{slow});
    }

    AuditEntry chooseTheFirst() const {
        AuditEntry first = report().entries.at(0);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {},
                          list().visualItemRect(list().topLevelItem(0)).topLeft() + QPoint(30, 8));
        return first;
    }
};

class AuditViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void itRunsAgainAfterAnEditAndAClickGoesToTheFrame() {
        Auditing editor;
        QCOMPARE(editor.report().totals.errors, 0U);
        editor.slowTheTurn();
        const AuditEntry first = editor.chooseTheFirst();
        QVERIFY(first.finding.rule == Rule::OutOfFrame && first.finding.severity == Severity::Error);
        QCOMPARE(editor.preview.time(), first.finding.worstAt);
        QCOMPARE(QString::fromStdString(editor.preview.take().fight().name),
                 editor.auditor().audited().plan.fightOf(first.place).name);
        QTRY_VERIFY(!editor.auditor().shown().findings.empty());

        editor.undo();
        QCOMPARE(editor.report().totals.errors, 0U);
    }

    static void aFindingThatIsOnShowSurvivesItsProject() {
        Auditing editor;
        editor.slowTheTurn();
        const AuditEntry first = editor.chooseTheFirst();
        const QTemporaryDir empty;
        Auditor& auditor = editor.auditor();
        const FindingList& list = editor.list();
        editor.document.open(Project::inFolder(empty.path()));
        auditor.goTo(first);
        QVERIFY(!editor.preview.visit() && list.topLevelItemCount() == 0);
    }

    static void aWaiverIsOneStepAndIsSavedWithTheProject() {
        Auditing editor;
        editor.slowTheTurn();
        editor.chooseTheFirst();
        const std::size_t errors = editor.report().totals.errors;
        const std::size_t waivers = editor.document.auditRules().waivers.size();
        {
            const Answers answers{[](QDialog& dialog) { type(*dialog.findChild<QLineEdit*>(), "Slow on purpose"); }};
            editor.click("waive");
        }
        QVERIFY(std::ranges::any_of(editor.auditor().audited().report.entries,
                                    [](const AuditEntry& entry) { return entry.waived == "Slow on purpose"; }));
        QVERIFY(editor.report().totals.errors < errors);
        editor.undo();
        QCOMPARE(editor.document.auditRules().waivers.size(), waivers);
        editor.redo();

        const QTemporaryDir folder;
        editor.saveInto(folder.path());
        QCOMPARE(Project::inFolder(folder.path()).auditRules(), editor.document.auditRules());
        QCOMPARE(editor.document.auditRules().waivers.back().reason, "Slow on purpose");
    }

    static void aThresholdChangesWhatIsFound() {
        Auditing editor;
        {
            const Answers answers{[](QDialog& dialog) {
                type(*dialog.findChild<NumberField*>("turnError"), "30");
                dialog.accept();
            }};
            editor.trigger("auditThresholds");
        }
        QCOMPARE(editor.document.auditRules().thresholds.turnError, 30);
        QCOMPARE(editor.report().entries.at(0).finding.rule, Rule::TurnRate);
    }

    static void aVariationOpensAsAFightWithTheSameFindings() {
        Auditing editor;
        editor.slowTheTurn();
        const std::size_t unvaried = editor.report().cases;
        type(editor.find<NumberField>("variations"), "2");
        QCOMPARE(editor.report().cases, 3 * unvaried);

        const AuditPlan plan = editor.auditor().audited().plan;
        const std::size_t place = 5;
        const Findings there = audit(plan.stagingAt(place), *plan.variationAt(place).aspect, {}).findings;
        editor.auditor().openAsAFight(plan.fightOf(place), plan.variationNumberOf(place));
        QVERIFY(editor.document.assetAs<Fight>() && !there.empty());
        const Findings here = audit(editor.preview.take().staging(), editor.preview.aspect(), {}).findings;
        QVERIFY(std::ranges::equal(here, there, {}, &Finding::from, &Finding::from));
        QCOMPARE(editor.document.assetAs<Fight>()->aspect, plan.variationAt(place).aspect);
        editor.undo();
        QCOMPARE(editor.preview.aspect(), wideAspect);
    }

    static void aFightOfTheProjectsIsVariedTooAndItsWaiversOutlastItsName() {
        Auditing editor;
        editor.slowTheTurn();
        editor.openAsset("fights/corridor.fight.json");
        editor.document.apply("Strict", AuditRules{{.turnError = 1}});
        type(editor.find<NumberField>("variations"), "2");
        QCOMPARE(editor.report().cases, 3U);
        const Rule rule = editor.chooseTheFirst().finding.rule;
        {
            const Answers answers{[](QDialog& dialog) { type(*dialog.findChild<QLineEdit*>(), "Known"); }};
            editor.click("waive");
        }
        Fight renamed = *editor.document.assetAs<Fight>();
        renamed.name = "Passage";
        editor.document.apply("Rename", Edit{renamed});
        for (const AuditEntry& entry : editor.report().entries) {
            QCOMPARE(entry.waived.has_value(), entry.finding.rule == rule);
        }
        QVERIFY(editor.report().entries.back().waived);
    }

    static void theHoldMapFollowsARingAndPosesThePair() {
        Auditing editor;
        editor.click("holdMap");
        auto& view = editor.find<HoldMapView>();
        const auto level = [&] {
            view.repaint();
            return view.map().value().rows.at(view.map().value().rows.size() / 2);
        };
        const std::vector<FramingQuality> before = level();
        QVERIFY(before.front() != FramingQuality::Exact && before.back() == FramingQuality::Exact);

        // The further apart the rings, the wider the gap that they need.
        const Picture picture = editor.canvas().cameraPane().value().picture;
        startDrag(editor.canvas(), picture.pointOf(editor.preset().twoShot.playerSpot).toPoint(),
                  picture.pointOf({-0.4, -0.15}).toPoint());
        QVERIFY(std::ranges::count(level(), FramingQuality::Exact) < std::ranges::count(before, FramingQuality::Exact));
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor.canvas(), Qt::LeftButton);
        QCOMPARE(level(), before);

        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pointOf({.gap = 600, .heightDifference = 300}).toPoint());
        QVERIFY(editor.preview.isPosed());
        VERIFY_NEAR(editor.preview.shotPreview().gap, 600, 15);
        VERIFY_NEAR(editor.preview.shotPreview().heightDifference, 300, 15);
    }

    static void aSuggestionChangesOnlyWhatIsUnlockedAndIsOneStep() {
        Auditing editor;
        editor.slowTheTurn();
        const LockOnPreset before = editor.preset();
        editor.click("suggestAFix");
        const auto& settings = *editor.find<SuggestionDialog>().findChild<QListWidget*>();
        for (int row = 0; row < settings.count(); ++row) {
            QListWidgetItem& item = *settings.item(row);
            item.setCheckState(item.data(Qt::UserRole) == "/dynamics/maxTurnRate" ? Qt::Checked : Qt::Unchecked);
        }
        editor.click("search");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QPushButton>("accept").isEnabled(), patience);
        QVERIFY(editor.preset() == before && editor.preview.otherViews().size() == 1);

        editor.click("accept");
        LockOnPreset after = editor.preset();
        QVERIFY(std::exchange(after.dynamics.maxTurnRate, 20) > 20 && after == before);
        QVERIFY(editor.preview.otherViews().empty());
        editor.trigger("undo");
        QVERIFY(editor.preset() == before);
    }

    static void aFailureOnThePlanIsShownInTheViewport() {
        Auditing editor;
        editor.openAsset("parry.shot.json");
        editor.preview.setStage("fights/corridor.fight.json");
        editor.click("tryEverywhere");
        const auto& dialog = editor.find<EverywhereDialog>();
        const auto& failures = *dialog.findChild<QTreeWidget*>();
        QTRY_VERIFY_WITH_TIMEOUT(failures.topLevelItemCount() > 0, patience);

        auto& plan = editor.find<LevelPlanView>();
        const uint trial = failures.topLevelItem(0)->data(0, Qt::UserRole).toUInt();
        QTest::mouseClick(&plan, Qt::LeftButton, {}, plan.pointOf(trial).toPoint());
        QVERIFY(failures.currentItem() && editor.preview.visit());
        const Vec3 feet =
            groundPoseAt(editor.preview.take().fight().actors[0], editor.preview.take().staging().cue.time).position;
        const QStringList place = failures.currentItem()->text(0).split(", ");
        VERIFY_AT(feet, place.at(0).toDouble(), place.at(1).toDouble(), feet.z, 0.71);
    }
};

ADD_TO_SUITE(AuditViewTest);

} // namespace
} // namespace twoshot::test

#include "audit_view_test.moc"
