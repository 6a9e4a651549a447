#include "widgets/audit/audit_view.h"

#include "io/project/files.h"
#include "widgets/audit/everywhere_dialog.h"
#include "widgets/audit/finding_list.h"
#include "widgets/audit/hold_map_view.h"
#include "widgets/audit/job_bar.h"
#include "widgets/audit/map_dialog.h"
#include "widgets/audit/plot_view.h"
#include "widgets/audit/rule_dialogs.h"
#include "widgets/audit/suggestion_dialog.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/number_prompt.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr Range validVariationCount{0, 1000};

/// The dialog first appears over the foot of the window, and leaves the viewport and the settings in sight.
void bringUp(QDialog& dialog) {
    const QWidget& window = *dialog.parentWidget()->window();
    if (!dialog.testAttribute(Qt::WA_Moved)) {
        dialog.move(window.geometry().bottomLeft() - dialog.rect().bottomLeft() + QPoint(1, -9) * theme::grid);
    }
    // It edits the project, so those keys work in it too.
    for (const char* name : {"save", "undo", "redo"}) {
        dialog.addActions(window.findChildren<QAction*>(name));
    }
    dialog.show();
    dialog.raise();
    dialog.activateWindow();
}

} // namespace

AuditView::AuditView(Document& document, Preview& preview, KeyActions& keyActions, QWidget* parent)
    : QWidget(parent), m_document(document), m_preview(preview), m_auditor(document, preview) {
    auto* halves = new QSplitter;
    halves->addWidget(makeFindings());
    halves->addWidget(makePictures(keyActions));
    halves->setSizes({580, 420});
    QBoxLayout* column = columnLayout(this, 0);
    column->addLayout(makeBar());
    column->addWidget(halves, 1);
    // The tabs beside it need less room, and should not be made to take this one's.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(&document, &Document::changed, this, &AuditView::followDocument);
    connect(&m_auditor.job(), &BackgroundJob::progressed, this, &AuditView::showState);
    connect(&m_auditor, &Auditor::auditedChanged, this, [this] {
        m_list->list(m_auditor.audited());
        showState();
    });
}

QToolButton* AuditView::makeButton(const char* name, const QString& text, const QString& tip,
                                   const std::function<void()>& command) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tooltipOf(tip));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QToolButton::clicked, this, command);
    return button;
}

QBoxLayout* AuditView::makeBar() {
    m_summary = new ElidedLabel("");
    m_summary->setObjectName("auditSummary");
    m_runAgain =
        makeButton("auditAgain", tr("Run Again"), tr("The last run was stopped."), [this] { m_auditor.runAgain(); });
    auto* progress = new JobBar(m_auditor.job());
    progress->setFixedWidth(26 * theme::grid);

    auto* count = new NumberField(Unit::Count, validVariationCount);
    count->setObjectName("variations");
    count->setAccessibleName(tr("Variations"));
    count->setToolTip(tooltipOf(
        tr("How many more times each fight is played, at other speeds, sizes, headings and shapes of screen.")));
    count->setFixedWidth(14 * theme::grid);
    count->setValue(0);
    for (const auto change : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        connect(count, change, this, [this, count](double value) {
            count->setValue(std::round(validVariationCount.clamped(value)));
            m_auditor.setVariations(static_cast<std::size_t>(count->value()));
        });
    }
    auto* variations = new QWidget;
    QBoxLayout* labelled = rowLayout(variations, 2 * theme::grid, {0, 0, 2 * theme::grid, 0});
    labelled->addWidget(plainLabel(count->accessibleName(), "quiet"));
    labelled->addWidget(count);

    m_holdMap = makeButton("holdMap", tr("Hold Map"),
                           tr("Shows where the shot holds, by gap and height, in place of the plots."),
                           [this] { followDocument(); });
    m_holdMap->setCheckable(true);
    m_suggest = makeButton(
        "suggestAFix", tr("Suggest A Fix…"), tr("Searches for a nearby preset with fewer findings."), [this] {
            bringUp(*(m_suggestion =
                          m_suggestion ? m_suggestion : new SuggestionDialog(m_document, m_preview, m_auditor, this)));
        });
    m_tryEverywhere = makeButton(
        "tryEverywhere", tr("Try It Everywhere…"),
        tr("Plays it all over the level of the fight that it is shown in, and maps where it fails."), [this] {
            if (m_document.assetAs<Shot>()) {
                bringUp(
                    *(m_everywhere = m_everywhere ? m_everywhere : new EverywhereDialog(m_document, m_preview, this)));
            } else {
                bringUp(*(m_map = m_map ? m_map : new MapDialog(m_document, m_preview, this)));
            }
        });

    QBoxLayout* bar = rowLayout(nullptr, theme::grid, {10, 2, 2 * theme::grid, 2});
    bar->addWidget(m_summary, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{m_runAgain, progress, variations, m_holdMap, m_suggest,
                                                         m_tryEverywhere, makeMenuButton()}) {
        bar->addWidget(part);
    }
    return bar;
}

QToolButton* AuditView::makeMenuButton() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Thresholds…"), this, &AuditView::editThresholds)->setObjectName("auditThresholds");
    QMenu* waivers = menu->addMenu(tr("Withdraw A Waiver"));
    waivers->setObjectName("waivers");
    menu->addSeparator();
    menu->addAction(tr("Seed Of The Variations…"), this, &AuditView::chooseSeed)->setObjectName("auditSeed");
    QMenu* fights = menu->addMenu(tr("Open A Variation As A Fight"));
    menu->addSeparator();
    QAction* report = menu->addAction(tr("Save A Report…"), this, &AuditView::saveReport);
    report->setObjectName("auditReport");
    connect(menu, &QMenu::aboutToShow, this, [this, fights, waivers] {
        listFights(*fights);
        listWaivers(*waivers);
    });
    connect(&m_auditor.job(), &BackgroundJob::progressed, report,
            [this, report] { report->setEnabled(m_auditor.isUpToDate()); });

    QToolButton* button = iconButton("down", tr("More Of The Audit"));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QWidget* AuditView::makeFindings() {
    const auto withChosen = [this](const std::function<void(const AuditEntry&)>& command) {
        return [this, command] {
            if (const std::optional<AuditEntry> entry = m_list->chosen()) {
                command(*entry);
            }
        };
    };
    const auto goToIt = withChosen([this](const AuditEntry& entry) { m_auditor.goTo(entry); });
    m_list = new FindingList;
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &AuditView::offerForChosen);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, goToIt);
    connect(m_list, &QTreeWidget::itemClicked, this, goToIt);
    connect(m_list, &QTreeWidget::itemActivated, this, goToIt);

    m_remedy =
        makeButton("remedy", {}, tr("Goes to the setting. The fight was played again with that value, and it helped."),
                   withChosen([this](const AuditEntry& entry) { m_auditor.revealRemedy(entry); }));
    m_waive = makeButton("waive", {}, tr("A waived finding stays in the list, and fails nothing."),
                         [this] { toggleWaiver(); });
    m_openAsFight =
        makeButton("openAsAFight", tr("Open As A Fight"), tr("Adds the fight that this was found in to the project."),
                   withChosen([this](const AuditEntry& entry) {
                       const AuditPlan& plan = m_auditor.audited().plan;
                       m_auditor.openAsAFight(plan.fightOf(entry.place), plan.variationNumberOf(entry.place));
                   }));
    m_offers = new QWidget;
    QBoxLayout* row = rowLayout(m_offers, theme::grid, {theme::grid, 2, theme::grid, 2});
    row->addWidget(m_remedy);
    row->addStretch();
    row->addWidget(m_openAsFight);
    row->addWidget(m_waive);

    auto* findings = new QWidget;
    QBoxLayout* column = columnLayout(findings, 0);
    column->addWidget(m_list, 1);
    column->addWidget(m_offers);
    return findings;
}

QWidget* AuditView::makePictures(KeyActions& keyActions) {
    auto* plots = new PlotView(m_document, m_preview, keyActions, m_axis);
    connect(&m_auditor, &Auditor::shownChanged, plots, [this, plots] { plots->plot(m_auditor.shown()); });
    m_pictures = new QStackedWidget;
    m_pictures->addWidget(plots);
    m_pictures->addWidget(new HoldMapView(m_preview));
    return m_pictures;
}

void AuditView::followDocument() {
    const LockOnPreset* preset = m_document.assetAs<LockOnPreset>();
    m_suggest->setVisible(preset != nullptr);
    m_tryEverywhere->setVisible(m_document.assetAs<Shot>() || (m_document.asset() && canBeMapped(*m_document.asset())));
    m_holdMap->setVisible(preset != nullptr);
    m_holdMap->setEnabled(preset && preset->twoShot.enabled);
    m_pictures->setCurrentIndex(m_holdMap->isEnabled() && m_holdMap->isChecked() ? 1 : 0);
}

void AuditView::showState() {
    const Audited& audited = m_auditor.audited();
    const AuditReport& report = audited.report;
    const bool isUpToDate = m_auditor.isUpToDate();
    m_summary->setText(report.cases == 0 ? QString()
                                         : summaryOf(report) + ' ' + audited.rigOf(audited.plan.fights.front()));
    m_summary->setEnabled(isUpToDate);
    m_runAgain->setVisible(m_auditor.wasStopped());
    m_list->setEmptyText(!m_document.asset() ? tr("Open an asset, and it is played through many fights here.")
                         : isUpToDate
                             ? tr("Nothing found. This runs again after each edit, and Variations tries harder.")
                             : (m_auditor.wasStopped() ? tr("Stopped.") : tr("Playing the fights…")));
    offerForChosen();
}

void AuditView::offerForChosen() {
    const std::optional<AuditEntry> entry = m_list->chosen();
    m_offers->setVisible(entry.has_value());
    if (entry) {
        const QString remedy = remedyOf(*entry);
        m_remedy->setEnabled(!remedy.isEmpty());
        m_remedy->setText(remedy.isEmpty() ? tr("No one setting was found to help")
                                           : tr("Try %1").arg(remedy).replace('&', "&&"));
        m_waive->setText(entry->waived ? tr("Withdraw The Waiver") : tr("Waive…"));
        const AuditPlan& plan = m_auditor.audited().plan;
        m_openAsFight->setHidden(plan.fightOf(entry->place).stock.isEmpty() &&
                                 plan.variationNumberOf(entry->place) == 0);
    }
}

void AuditView::toggleWaiver() {
    const std::optional<AuditEntry> entry = m_list->chosen();
    if (!entry) {
        return;
    }
    const AuditFight fight = m_auditor.audited().plan.fightOf(entry->place);
    AuditRules rules = m_document.auditRules();
    if (const Waiver* covering = waiverFor(entry->finding.rule, fight, rules.waivers)) {
        withdraw(*covering);
    } else if (const std::optional<Waiver> waiver =
                   askForWaiver(this, {entry->finding.rule, fight.asset.toStdString(), fight.nameInWaiver()})) {
        rules.waivers.push_back(*waiver);
        m_document.apply(tr("Waive A Finding"), std::move(rules));
    }
}

void AuditView::withdraw(const Waiver& waiver) {
    AuditRules rules = m_document.auditRules();
    std::erase(rules.waivers, waiver);
    m_document.apply(tr("Withdraw The Waiver"), std::move(rules));
}

void AuditView::listWaivers(QMenu& menu) {
    const auto orElse = [](const std::string& name, const QString& all) {
        return name.empty() ? all : QString::fromStdString(name).simplified().replace('&', "&&");
    };
    menu.clear();
    for (const Waiver& waiver : m_document.auditRules().waivers) {
        const QString text = tr("%1: %2, in %3")
                                 .arg(translated(optionOf(waiver.rule).label), orElse(waiver.asset, tr("every asset")),
                                      orElse(waiver.fight, tr("every fight")));
        menu.addAction(text, this, [this, waiver] { withdraw(waiver); });
    }
    menu.setEnabled(!menu.isEmpty());
}

void AuditView::chooseSeed() {
    const NumberQuestion question{tr("Seed Of The Variations"),
                                  tr("The command line plays the same ones with this --seed."),
                                  Unit::Count,
                                  {0, 1e9},
                                  static_cast<double>(m_auditor.seed()),
                                  {tr("Use")}};
    if (const std::optional<NumberAnswer> answer = askForNumber(this, question)) {
        m_auditor.setSeed(static_cast<std::uint64_t>(answer->value));
    }
}

void AuditView::editThresholds() {
    if (const std::optional<Thresholds> thresholds = askForThresholds(this, m_document.auditRules().thresholds)) {
        m_document.apply(tr("Change The Thresholds"), AuditRules{*thresholds, m_document.auditRules().waivers});
    }
}

void AuditView::listFights(QMenu& menu) {
    menu.clear();
    for (const AuditFight& fight : m_auditor.fights()) {
        menu.addAction(tr("%1…").arg(fight.name).replace('&', "&&"), this, [this, fight] {
            const NumberQuestion question{
                fight.name, tr("Which variation? 0 is the fight as it is."), Unit::Count, {0, 1e6}, 1, {tr("Open")}};
            if (const std::optional<NumberAnswer> answer = askForNumber(this, question)) {
                m_auditor.openAsAFight(fight, static_cast<std::size_t>(answer->value));
            }
        });
    }
    menu.setEnabled(!menu.isEmpty());
}

void AuditView::saveReport() {
    const QByteArray page = auditHtml({m_auditor.audited()});
    QFileDialog dialog(this, tr("Save A Report"),
                       m_document.project().isBuiltIn() ? QDir::homePath() : m_document.project().folder(), "*.html");
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("html");
    dialog.selectFile("audit.html");
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const QString file = dialog.selectedFiles().front();
    if (const std::optional<Problem> refusal = m_document.outputGuard().refusalOf(file)) {
        Q_EMIT m_document.refused(refusal->line());
    } else if (const std::optional<Issue> failure = writeFile(file, page)) {
        Q_EMIT m_document.refused(Problem{file, *failure}.line());
    } else {
        Q_EMIT m_document.remarked(tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    }
}

} // namespace twoshot
