#include "widgets/audit/everywhere_dialog.h"

#include "core/base/numbers.h"
#include "widgets/audit/job_bar.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

#include <set>

namespace twoshot {
namespace {

constexpr std::size_t placeCount = 64;

QString textOf(double value, Unit unit) {
    return QString::fromStdString(withUnit(wholeText(value), unit));
}

} // namespace

EverywhereDialog::EverywhereDialog(Document& document, Preview& preview, QWidget* parent)
    : QDialog(parent), m_document(document), m_preview(preview), m_plan(new LevelPlanView),
      m_sizes(makeComboBox(tr("Target size"))), m_summary(plainLabel({})), m_failures(new QTreeWidget) {
    setWindowTitle(tr("Try It Everywhere"));
    resize(275 * theme::grid, 90 * theme::grid);
    m_summary->setObjectName("summary");
    m_summary->setWordWrap(true);
    m_failures->setAccessibleName(tr("Failures"));
    m_failures->setHeaderLabels({tr("Place"), tr("Heading"), tr("Size"), tr("Mended By"), tr("Cause")});
    m_failures->setRootIsDecorated(false);
    m_failures->setUniformRowHeights(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* again = buttons->addButton(tr("Run Again"), QDialogButtonBox::ActionRole);
    again->setObjectName("everywhereAgain");
    again->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins() + 4 * theme::grid);
    grid->setSpacing(2 * theme::grid);
    grid->addWidget(m_plan, 0, 0, 3, 1);
    grid->addWidget(m_summary, 0, 1);
    grid->addWidget(m_sizes, 1, 1, Qt::AlignLeft);
    grid->addWidget(m_failures, 2, 1);
    grid->addWidget(new JobBar(m_job), 3, 0);
    grid->addWidget(buttons, 3, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    m_sizes->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &EverywhereDialog::runIfOutdated);
    connect(&preview, &Preview::takeChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &Document::assetOpened, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(again, &QPushButton::clicked, this, [this] {
        m_inputs.reset();
        runIfOutdated();
    });
    connect(&m_job, &BackgroundJob::progressed, this, [this, again] {
        const bool wasStopped = !m_isFinished && !m_job.isRunning();
        again->setVisible(wasStopped);
        if (wasStopped) {
            m_summary->setText(tr("Stopped."));
        }
    });
    connect(m_sizes, &QComboBox::activated, this, &EverywhereDialog::list);
    connect(m_plan, &LevelPlanView::chosen, this, &EverywhereDialog::visit);
    connect(m_failures, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item) {
            visit(item->data(0, Qt::UserRole).toUInt());
        }
    });
}

void EverywhereDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    runIfOutdated();
}

void EverywhereDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    if (!m_isFinished) {
        m_job.cancel();
        m_inputs.reset();
    }
}

void EverywhereDialog::runIfOutdated() {
    if (!isVisible() || !m_document.assetAs<Shot>()) {
        return;
    }
    const Staging staging = m_preview.defaultStaging();
    const Inputs inputs{staging.solo,       *staging.fight, staging.models,
                        staging.characters, staging.cue,    m_document.auditRules().thresholds,
                        m_preview.aspect()};
    if (std::exchange(m_inputs, inputs) == inputs) {
        return;
    }
    m_isFinished = false;
    receive(std::make_shared<TrialResults>());
    m_summary->setText(tr("Playing the shot all over the level…"));
    m_job.start([this, staging, limits = inputs.limits, aspect = inputs.aspect](Progress& progress) {
        const auto survey = std::make_shared<TrialResults>();
        survey->plan = levelPlanOf(staging);
        survey->trialPlacements = trialPlacementsOf(staging, survey->plan, placeCount);
        survey->outcomes.resize(progress.count = survey->trialPlacements.all.size());
        inParallel(progress.count, 0, &progress, [&](std::size_t trial) {
            survey->outcomes[trial] = outcomeOf(staging, survey->trialPlacements.all[trial], aspect, limits);
        });
        return [this, survey] {
            m_isFinished = true;
            receive(survey);
        };
    });
}

void EverywhereDialog::receive(const std::shared_ptr<const TrialResults>& survey) {
    m_survey = survey;
    std::set<double> heights;
    for (const TrialPlacement& trialPlacement : survey->trialPlacements.all) {
        heights.insert(trialPlacement.targetHeight);
    }
    m_sizes->clear();
    m_sizes->addItem(tr("Every size of target"));
    for (const double height : heights) {
        m_sizes->addItem(tr("A target of %1").arg(textOf(height, Unit::Centimetres)), height);
    }
    list();
}

void EverywhereDialog::list() {
    const QVariant size = m_sizes->currentData();
    const QSignalBlocker quiet(m_failures);
    m_failures->clear();
    std::vector<std::size_t> trials;
    for (std::size_t trial = 0; trial < m_survey->outcomes.size(); ++trial) {
        const TrialPlacement& trialPlacement = m_survey->trialPlacements.all[trial];
        if (size.isValid() && size.toDouble() != trialPlacement.targetHeight) {
            continue;
        }
        trials.push_back(trial);
        if (const Outcome& outcome = m_survey->outcomes[trial]; outcome.failure) {
            auto* item = new QTreeWidgetItem(
                m_failures,
                {tr("%1, %2").arg(std::lround(trialPlacement.feet.x)).arg(std::lround(trialPlacement.feet.y)),
                 textOf(trialPlacement.heading, Unit::Degrees), textOf(trialPlacement.targetHeight, Unit::Centimetres),
                 mendOf(outcome), translated(outcome.failure->cause)});
            item->setData(0, Qt::UserRole, static_cast<uint>(trial));
            item->setToolTip(m_failures->columnCount() - 1, tooltipOf(translated(outcome.failure->cause)));
        }
    }
    m_failures->header()->resizeSections(QHeaderView::ResizeToContents);
    m_plan->showTrials(m_survey, trials);
    m_summary->setText(summaryOf(trials));
}

void EverywhereDialog::visit(std::size_t trial) {
    const TrialPlacement trialPlacement = m_survey->trialPlacements.all[trial];
    const std::optional<Finding>& failure = m_survey->outcomes[trial].failure;
    m_plan->mark(trial);
    for (int row = 0; row < m_failures->topLevelItemCount(); ++row) {
        if (QTreeWidgetItem* item = m_failures->topLevelItem(row); item->data(0, Qt::UserRole).toUInt() == trial) {
            const QSignalBlocker quiet(m_failures);
            m_failures->setCurrentItem(item);
        }
    }
    const QString name = tr("At %1, %2, heading %3")
                             .arg(std::lround(trialPlacement.feet.x))
                             .arg(std::lround(trialPlacement.feet.y))
                             .arg(textOf(trialPlacement.heading, Unit::Degrees));
    m_preview.setVisit(Preview::Visit{
        name, [trialPlacement](Staging defaults) { return placed(std::move(defaults), trialPlacement); }});
    m_preview.playhead().moveTo(failure ? failure->worstAt : 0);
}

QString EverywhereDialog::summaryOf(const std::vector<std::size_t>& trials) const {
    const auto count = [&](auto counts) {
        return std::ranges::count_if(trials,
                                     [&](std::size_t trial) { return std::invoke(counts, m_survey->outcomes[trial]); });
    };
    const auto failures = count([](const Outcome& outcome) { return outcome.failure.has_value(); });
    if (trials.empty()) {
        return tr("The two have no room to stand anywhere in this level. Choose another fight beside the transport.");
    }
    if (failures == 0) {
        return tr("All %1 trials pass. To try another level, choose its fight beside the transport.")
            .arg(trials.size());
    }
    return tr("%1 of %2 trials fail. Mirroring would mend %3, Avoid Walls %4, and the two together %5 more. Click a "
              "wedge to see its trial.")
        .arg(failures)
        .arg(trials.size())
        .arg(count(&Outcome::mirroringFixes))
        .arg(count(&Outcome::avoidingFixes))
        .arg(count(&Outcome::bothFix));
}

QString EverywhereDialog::mendOf(const Outcome& outcome) {
    if (outcome.mirroringFixes) {
        return outcome.avoidingFixes ? tr("Either") : tr("Mirroring");
    }
    if (outcome.avoidingFixes) {
        return tr("Avoid Walls");
    }
    return outcome.bothFix ? tr("Both together") : tr("Neither");
}

} // namespace twoshot
