#include "app/window/dialogs/export_dialog.h"

#include "app/window/dialogs/prompts.h"
#include "io/project/file_names.h"
#include "io/project/staging.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace twoshot {
namespace {

constexpr int demoRow = 3;

/// What each engine's README asks its folder to be called.
QString folderNameFor(ExportTarget engine) {
    return engine == ExportTarget::Unreal  ? "Twoshot"
           : engine == ExportTarget::Unity ? "com.twoshot.cameras"
                                           : "twoshot";
}

void choose(QComboBox& box, const QVariant& data) {
    box.setCurrentIndex(std::max(box.findData(data), 0));
}

} // namespace

ExportDialog::ExportDialog(const Document& document, const Preview& preview, std::vector<ExportChoice> earlier,
                           QWidget* window)
    : QDialog(window), m_document(document), m_preview(preview), m_earlier(std::move(earlier)),
      m_grid(new QGridLayout(this)), m_target(makeComboBox(tr("For"))), m_subject(makeComboBox(tr("What"))),
      m_fight(makeComboBox(tr("Bake Shots Against"))), m_rate(makeComboBox(tr("Frames A Second"))),
      m_ascii(makeCheckBox(tr("As Text, For Unreal Or Unity"))), m_traces(makeCheckBox(tr("With Reference Traces"))),
      m_onSave(makeCheckBox(tr("Again On Every Save"))), m_destination(new QLineEdit), m_outcome(plainLabel({})) {
    using enum ExportTarget;
    for (const ExportTarget offered : {Unreal, Unity, Godot, Gltf, Fbx, Usd, Chan, Edl}) {
        m_target->addItem(translated(labelOf(offered)), static_cast<int>(offered));
    }
    m_target->insertItem(demoRow, tr("Godot Demo Game"), static_cast<int>(Godot));
    m_target->insertSeparator(demoRow + 1);
    choose(*m_target, static_cast<int>(m_earlier.empty() ? Unreal : m_earlier.back().to));

    layOut();
    followTarget();
    connect(m_target, &QComboBox::currentIndexChanged, this, &ExportDialog::followTarget);
    connect(m_subject, &QComboBox::activated, this, &ExportDialog::followChoices);
    connect(m_destination, &QLineEdit::textChanged, this,
            [this](const QString& text) { m_export->setEnabled(!text.trimmed().isEmpty()); });
}

ExportChoice ExportDialog::choice() const {
    const QString typed = typedPath(m_destination->text());
    const QString destination = typed.section('/', 0, 0) == "~"
                                    ? QDir::homePath() + typed.mid(1)
                                    : QDir(startFolderFor(m_document.project())).absoluteFilePath(typed);
    // What is on screen is baked as it is seen. Anything else has the shape of its own fight.
    const bool isShownAtAnotherShape = !isEngine(target()) && m_preview.aspect() != m_preview.take().fight().aspect &&
                                       (subject() == m_document.path() || subject() == m_preview.stage());
    return {.to = target(),
            .destination =
                (fitsFormat(destination, target()) ? destination : destination + suffixesOf(target()).front())
                    .toStdString(),
            .asset = subject().toStdString(),
            .fight = !m_fight->isHidden() ? m_fight->currentData().toString().toStdString() : "",
            .fps = m_rate->currentData().isNull() ? std::nullopt : std::optional(m_rate->currentData().toDouble()),
            .aspect = isShownAtAnotherShape ? std::optional(m_preview.aspect()) : std::nullopt,
            .ascii = m_ascii->isChecked(),
            .traces = m_traces->isChecked(),
            .demo = isDemo(),
            .onSave = target() == ExportTarget::Godot && m_onSave->isChecked()};
}

void ExportDialog::chooseDemo() {
    m_target->setCurrentIndex(demoRow);
}

void ExportDialog::showResult(const ExportResult& result) {
    m_outcome->setText(result.notes.join("\n\n"));
    m_close->setText(tr("Close"));
    m_close->setDefault(true);
    m_close->setFocus();
    fit();
}

void ExportDialog::layOut() {
    setWindowTitle(tr("Export"));
    setMinimumWidth(150 * theme::grid);
    // A form would do, but in Qt 6.4 one loses rows that have been hidden and shown again.
    m_grid->setColumnStretch(1, 1);
    m_grid->setContentsMargins(QMargins() + 4 * theme::grid);
    m_grid->setSpacing(2 * theme::grid);
    for (QWidget* control :
         std::initializer_list<QWidget*>{m_target, m_subject, m_fight, m_rate, m_ascii, m_traces, m_onSave}) {
        m_grid->addWidget(plainLabel(control->accessibleName()), m_grid->rowCount(), 0);
        m_grid->addWidget(control, m_grid->rowCount() - 1, 1);
    }
    m_target->setObjectName("target");
    m_subject->setObjectName("subject");
    m_destination->setObjectName("destination");
    m_traces->setToolTip(
        tooltipOf(tr("Each fight's inputs and the poses to expect, for the plug-in to replay in your engine.")));

    m_onSave->setToolTip(tooltipOf(tr("A game that is running from Godot's editor then takes up each save at once.")));

    QToolButton* browser = iconButton("search", tr("Browse…"));
    connect(browser, &QToolButton::clicked, this, &ExportDialog::browse);
    m_destination->setAccessibleName(tr("To"));
    QBoxLayout* row = rowLayout(nullptr, theme::grid);
    row->addWidget(m_destination, 1);
    row->addWidget(browser);
    m_grid->addWidget(plainLabel(m_destination->accessibleName()), m_grid->rowCount(), 0);
    m_grid->addLayout(row, m_grid->rowCount() - 1, 1);

    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_grid->addWidget(m_outcome, m_grid->rowCount(), 0, 1, 2);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_close = buttons->button(QDialogButtonBox::Cancel);
    m_export = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    m_export->setObjectName("export");
    m_export->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::exportAsked);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_grid->addWidget(buttons, m_grid->rowCount(), 0, 1, 2);
}

ExportTarget ExportDialog::target() const {
    return static_cast<ExportTarget>(m_target->currentData().toInt());
}

bool ExportDialog::isDemo() const {
    return m_target->currentIndex() == demoRow;
}

QString ExportDialog::subject() const {
    return m_subject->currentData().toString();
}

ExportChoice ExportDialog::lastChoice() const {
    const auto found = std::ranges::find_if(
        m_earlier, [this](const ExportChoice& earlier) { return earlier.to == target() && earlier.demo == isDemo(); });
    return found == m_earlier.end() ? ExportChoice{.onSave = true} : *found;
}

void ExportDialog::followTarget() {
    const ExportChoice last = lastChoice();
    m_fight->clear();
    if (isEngine(target())) {
        m_fight->addItem(tr("The Fight That Plays Each"), QString());
    }
    m_fight->addItem(tr("The Default Stage"), QString::fromUtf8(noFile));
    for (const QString& fight : pathsOf(m_document.library(), AssetKind::Fight)) {
        m_fight->addItem(displayName(fight, *m_document.library().at(fight)), fight);
    }
    choose(*m_fight, QString::fromStdString(last.fight));
    m_rate->clear();
    m_rate->addItem(tr("The Shot's Own, Or 30"));
    for (const double rate : std::set{24.0, 25.0, 30.0, 60.0, 120.0, last.fps.value_or(30)}) {
        m_rate->addItem(locale().toString(rate), rate);
    }
    choose(*m_rate, last.fps.value_or(0));
    m_ascii->setChecked(last.ascii);
    m_traces->setChecked(last.traces);
    m_onSave->setChecked(last.onSave);
    offerSubjects();
}

/// An engine takes any asset. A file takes the camera of a shot or a fight.
void ExportDialog::offerSubjects() {
    const Library& library = m_document.library();
    const auto offer = [&](const QString& path, const QString& pattern) {
        m_subject->addItem(pattern.arg(displayName(path, *library.at(path))), path);
    };
    m_subject->clear();
    if (isDemo()) {
        for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
            offer(fight, tr("Fight: %1"));
        }
        choose(*m_subject, m_preview.stage());
    } else if (isEngine(target())) {
        m_subject->addItem(tr("The Whole Project"), QString());
        offer(m_document.path(), tr("%1, And What It Uses"));
        choose(*m_subject, QString::fromStdString(lastChoice().asset));
    } else {
        for (const QString& shot : pathsOf(library, AssetKind::Shot)) {
            offer(shot, tr("Shot: %1"));
        }
        for (const QString& fight : pathsOf(library, AssetKind::Fight)) {
            offer(fight, tr("Fight: %1"));
        }
        choose(*m_subject, m_document.assetAs<Shot>() ? m_document.path() : m_preview.stage());
    }
    followChoices();
}

void ExportDialog::followChoices() {
    const Library& library = m_document.library();
    const bool mayHoldShots = !assetAt<LockOnPreset>(library, subject()) && !assetAt<Rig>(library, subject()) &&
                              !assetAt<AutoView>(library, subject());
    if (!isEngine(target()) && assetAt<Shot>(library, subject())) {
        choose(*m_fight, subject() == m_document.path() ? m_preview.stage() : bestStageFor(library, subject()));
    }
    showRow(m_fight, mayHoldShots && !assetAt<Fight>(library, subject()));
    showRow(m_rate, mayHoldShots && !isDemo());
    showRow(m_onSave, target() == ExportTarget::Godot);
    showRow(m_ascii, target() == ExportTarget::Fbx);
    showRow(m_traces, isEngine(target()));
    m_outcome->setText(
        isDemo()             ? tr("A Godot 4 project in which you play that fight, in its level and with its cameras.")
        : isEngine(target()) ? tr("A folder with the assets, the plug-in that runs them, and each shot baked.")
                             : tr("One file with a key on every frame. It no longer follows the fighters."));
    m_export->setDefault(true);
    suggestDestination();
    fit();
}

void ExportDialog::showRow(QWidget* control, bool isShown) {
    control->setVisible(isShown);
    m_grid->itemAt(m_grid->indexOf(control) - 1)->widget()->setVisible(isShown);
}

void ExportDialog::fit() {
    m_grid->activate();
    resize(width(), heightForWidth(width()));
}

void ExportDialog::suggestDestination() {
    const ExportChoice earlier = lastChoice();
    const QString last = earlier.destination.empty()
                             ? QString()
                             : m_document.project().fileOf(QString::fromStdString(earlier.destination));
    const bool isAsLast = !last.isEmpty() && (isEngine(target()) || earlier.asset == subject().toStdString());
    const QDir folder(last.isEmpty() ? startFolderFor(m_document.project()) : QFileInfo(last).path());
    const QString name = isDemo()             ? "twoshot-demo"
                         : isEngine(target()) ? folderNameFor(target())
                                              : QFileInfo(subject()).baseName() + suffixesOf(target()).front();
    m_destination->setText(QDir::toNativeSeparators(isAsLast ? last : folder.filePath(name)));
}

void ExportDialog::browse() {
    const QString present = QString::fromStdString(choice().destination);
    QString chosen =
        isEngine(target())
            ? QFileDialog::getExistingDirectory(this, tr("Where The Plug-In's Folder Goes"), QFileInfo(present).path())
            : QFileDialog::getSaveFileName(this, windowTitle(), present, '*' + suffixesOf(target()).join(" *"), nullptr,
                                           QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        const bool isPlugIn =
            !isEngine(target()) || isDemo() || QFileInfo::exists(chosen + "/assets/" + exportListName);
        m_destination->setText(
            QDir::toNativeSeparators(isPlugIn ? chosen : QDir(chosen).filePath(folderNameFor(target()))));
    }
}

} // namespace twoshot
