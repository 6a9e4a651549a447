#include "widgets/audit/suggestion_dialog.h"

#include "core/audit/tunable_settings.h"
#include "io/project/setting_text.h"
#include "widgets/audit/job_bar.h"
#include "widgets/controls/labels.h"
#include "widgets/look/theme.h"
#include "widgets/panel/difference_list.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QShowEvent>

namespace twoshot {

SuggestionDialog::SuggestionDialog(Document& document, Preview& preview, const Auditor& auditor, QWidget* parent)
    : QDialog(parent), m_document(document), m_preview(preview), m_auditor(auditor), m_settings(new QListWidget),
      m_verdict(plainLabel({})), m_differences(new DifferenceList(document)) {
    setWindowTitle(tr("Suggest A Fix"));
    resize(200 * theme::grid, 85 * theme::grid);
    m_settings->setAccessibleName(tr("Settings that may change"));
    m_differences->setAccessibleName(tr("Suggested changes"));
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_search = buttons->addButton(tr("Search"), QDialogButtonBox::ActionRole);
    m_accept = buttons->addButton(tr("Accept B"), QDialogButtonBox::AcceptRole);
    m_search->setObjectName("search");
    m_accept->setObjectName("accept");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins() + 4 * theme::grid);
    grid->setSpacing(2 * theme::grid);
    grid->addWidget(plainLabel(tr("Untick a setting to lock it"), "strong"), 0, 0);
    grid->addWidget(plainLabel(tr("Suggested changes"), "strong"), 0, 1);
    grid->addWidget(m_settings, 1, 0);
    grid->addWidget(m_differences, 1, 1);
    grid->addWidget(m_verdict, 2, 0, 1, 2);
    grid->addWidget(new JobBar(m_job), 3, 0);
    grid->addWidget(buttons, 3, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);

    connect(m_search, &QPushButton::clicked, this, &SuggestionDialog::search);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &BackgroundJob::progressed, this, [this] {
        m_search->setEnabled(!m_job.isRunning());
        m_settings->setEnabled(!m_job.isRunning());
    });
    connect(m_settings, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const QString pointer = item->data(Qt::UserRole).toString();
        if (item->checkState() == Qt::Checked) {
            m_locked.remove(pointer);
        } else {
            m_locked.insert(pointer);
        }
    });
    connect(&document, &Document::assetOpened, this, &QDialog::reject);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible() && m_document.assetAs<LockOnPreset>()) {
            startAfresh();
        }
    });
}

void SuggestionDialog::done(int result) {
    std::optional<LockOnPreset> accepted = result == Accepted ? m_offered : std::nullopt;
    withdraw();
    QDialog::done(result);
    if (accepted) {
        m_document.apply(tr("Accept The Suggested Fix"), Edit{std::move(*accepted)});
    }
}

void SuggestionDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    if (!event->spontaneous()) {
        startAfresh();
    }
}

void SuggestionDialog::startAfresh() {
    withdraw();
    const QSignalBlocker quiet(m_settings);
    m_settings->clear();
    for (const std::string_view pointer : tunableSettingsOf(*m_document.assetAs<LockOnPreset>())) {
        auto* item = new QListWidgetItem(fullLabelOf(AssetKind::LockOn, pointer), m_settings);
        item->setData(Qt::UserRole, QString::fromUtf8(pointer));
        item->setCheckState(m_locked.contains(QString::fromUtf8(pointer)) ? Qt::Unchecked : Qt::Checked);
    }
}

void SuggestionDialog::search() {
    withdraw();
    std::vector<std::string_view> unlocked = tunableSettingsOf(*m_document.assetAs<LockOnPreset>());
    std::erase_if(unlocked, [this](std::string_view pointer) { return m_locked.contains(QString::fromUtf8(pointer)); });
    m_job.start([this, unlocked, preset = m_preview.viewer().preset, fights = m_auditor.fights(),
                 rules = m_document.auditRules()](Progress& progress) {
        return [this, suggestion = suggestAFix(preset, fights, unlocked, rules, progress)] { offer(suggestion); };
    });
}

void SuggestionDialog::offer(const Suggestion& suggestion) {
    if (!suggestion.isBetter()) {
        m_verdict->setText(tr("Nothing nearby did better in fights that the search had not seen. Tick more settings, "
                              "or give it fights in which people move."));
        return;
    }
    m_verdict->setText(tr("In %1 fights that the search had not seen, errors go from %2 to %3 and warnings from %4 to "
                          "%5. The viewport shows both.")
                           .arg(suggestion.fights)
                           .arg(suggestion.before.errors)
                           .arg(suggestion.after.errors)
                           .arg(suggestion.before.warnings)
                           .arg(suggestion.after.warnings));
    m_offered = suggestion.preset;
    m_differences->compareWith(&suggestion.preset);
    m_accept->setEnabled(true);
    m_accept->setDefault(true);
    m_accept->setFocus();

    Comparison comparison = m_preview.comparison();
    comparison.shown = Compared::Split;
    comparison.suggestion = {std::make_shared<LockOnPreset>(suggestion.preset), m_preview.viewer().preset.rig};
    m_preview.setComparison(comparison);
}

void SuggestionDialog::withdraw() {
    m_job.cancel();
    m_offered.reset();
    m_differences->compareWith(nullptr);
    m_accept->setEnabled(false);
    m_search->setDefault(true);
    m_verdict->setText(tr(
        "Search tries small changes in your own fights, or else the stock ones. Nothing is changed until you accept."));
    if (Comparison comparison = m_preview.comparison(); comparison.suggestion) {
        comparison.suggestion = {};
        comparison.shown = Compared::A;
        m_preview.setComparison(comparison);
    }
}

} // namespace twoshot
