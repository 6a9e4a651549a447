#include "widgets/audit/map_dialog.h"

#include "io/audit/map_text.h"
#include "io/project/family.h"
#include "widgets/audit/job_bar.h"
#include "widgets/audit/level_map_view.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QPushButton>
#include <QStyle>
#include <QTreeWidget>

namespace twoshot {

MapDialog::MapDialog(Document& document, Preview& preview, QWidget* parent)
    : QDialog(parent), m_document(document), m_preview(preview), m_view(new LevelMapView),
      m_headline(plainLabel({}, "title")), m_state(plainLabel({}, "quiet")), m_enemy(makeComboBox(tr("Enemy"))),
      m_places(new QTreeWidget), m_preset(makeComboBox(tr("The volume's preset"))),
      m_drop(new QPushButton(tr("Drop A Volume Here"))), m_again(new QPushButton(tr("Run Again"))) {
    layOut();
    m_delay.setSingleShot(true);
    m_delay.setInterval(400);
    connect(&m_delay, &QTimer::timeout, this, &MapDialog::runIfOutdated);
    connect(&preview, &Preview::takeChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &Document::closing, this, [this] {
        m_mapped.clear();
        reject();
    });
    connect(&document, &Document::assetOpened, this, [this] {
        if (!m_document.asset() || !canBeMapped(*m_document.asset())) {
            reject();
        }
    });
    connect(m_enemy, &QComboBox::activated, this, &MapDialog::runIfOutdated);
    connect(m_again, &QPushButton::clicked, this, [this] {
        m_inputs.reset();
        runIfOutdated();
    });
    connect(m_drop, &QPushButton::clicked, this, &MapDialog::dropVolume);
    connect(&m_job, &BackgroundJob::progressed, this, [this] {
        m_again->setVisible(m_inputs && !m_isFinished && !m_job.isRunning());
        m_state->setText(stateText());
    });
    connect(m_view, &LevelMapView::chosen, this, &MapDialog::visit);
    connect(m_places, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (const QPoint tile = item ? item->data(0, Qt::UserRole).toPoint() : QPoint(); item) {
            visit({tile.x(), tile.y()});
        }
    });
}

void MapDialog::layOut() {
    setWindowTitle(tr("Try It Everywhere"));
    resize(225 * theme::grid, 85 * theme::grid);
    m_headline->setObjectName("headline");
    m_state->setWordWrap(true);
    m_places->setAccessibleName(tr("The worst places"));
    m_places->setHeaderLabels({tr("Place"), tr("Shown"), tr("Mostly Because")});
    m_places->setRootIsDecorated(false);
    m_places->setUniformRowHeights(true);
    m_drop->setObjectName("dropVolume");
    m_drop->setToolTip(tooltipOf(tr("Adds a volume to the fight, which asks for that preset round the chosen place.")));
    m_enemy->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_preset->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_drop->setAutoDefault(false);
    m_again->setAutoDefault(false);

    QBoxLayout* top = rowLayout(nullptr, 2 * theme::grid);
    top->addWidget(m_headline, 1);
    top->addWidget(plainLabel(m_enemy->accessibleName(), "quiet"));
    top->addWidget(m_enemy);
    QBoxLayout* mend = rowLayout(nullptr, 2 * theme::grid);
    mend->addWidget(m_drop);
    mend->addWidget(m_preset, 1);
    mend->addWidget(m_again);
    auto* progress = new JobBar(m_job);
    progress->setFixedWidth(26 * theme::grid);
    mend->addWidget(progress);
    QBoxLayout* side = columnLayout(nullptr, 2 * theme::grid);
    side->addLayout(top);
    side->addWidget(m_state);
    side->addWidget(m_places, 1);
    side->addLayout(mend);
    QBoxLayout* halves = rowLayout(this, 3 * theme::grid, QMargins() + 3 * theme::grid);
    halves->addWidget(m_view, 2);
    halves->addLayout(side, 3);
}

void MapDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    runIfOutdated();
}

void MapDialog::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    if (!m_isFinished) {
        m_inputs.reset();
        m_job.cancel();
    }
}

/// A volume's preset is opened to be tuned, and the rest of the level goes on being played as it was.
void MapDialog::chooseWhatIsMapped() {
    const std::shared_ptr<const Fight> fight = assetAt<Fight>(m_document.library(), m_preview.stage());
    const bool isOfAVolume = fight && std::ranges::any_of(fight->volumes, [&](const Volume& volume) {
                                 return resolveReference(m_preview.stage(), volume.preset) == m_document.path();
                             });
    if (!isOfAVolume || !m_document.library().contains(m_mapped)) {
        m_mapped = m_document.path();
    }
}

void MapDialog::listChoices() {
    const Library& library = m_document.library();
    QStringList enemies;
    std::ranges::transform(enemiesFor(library, m_mapped, m_preview.stage()), std::back_inserter(enemies),
                           &QString::fromStdString);
    // The choice stands, unless a preset has just been opened that an enemy brings.
    const QString present = m_enemy->currentText();
    const std::shared_ptr<const Fight> fight = assetAt<Fight>(library, m_preview.stage());
    const bool isBrought = fight && std::ranges::any_of(fight->actors, [&](const FightActor& actor) {
                               return resolveReference(m_preview.stage(), actor.preset) == m_mapped;
                           });
    const bool isNew = std::exchange(m_listedFor, m_mapped) != m_mapped;
    m_enemy->clear();
    m_enemy->addItems(enemies);
    m_enemy->setCurrentIndex(isNew && isBrought ? 0 : std::max(m_enemy->findText(present), 0));
    const QVariant chosen = m_preset->currentData();
    m_preset->clear();
    if (assetAt<LockOnPreset>(library, m_mapped)) {
        m_preset->addItem(tr("With a new child of %1").arg(displayName(m_mapped, *library.at(m_mapped))), QString());
    }
    for (const auto& [path, depth] : familyOrderOf(library, AssetKind::LockOn)) {
        m_preset->addItem(tr("With %1").arg(displayName(path, *library.at(path))), path);
    }
    m_preset->setCurrentIndex(std::max(m_preset->findData(chosen), 0));
}

std::optional<Staging> MapDialog::staging() const {
    const QString& stage = m_preview.stage();
    if (!assetAt<Fight>(m_document.library(), stage) || m_enemy->count() == 0) {
        return std::nullopt;
    }
    Staging staging = mapStagingOf(m_document.library(), m_mapped, stage, m_enemy->currentText().toStdString());
    addModels(staging, m_document.project(), stage,
              [this](const QString& file) { return m_document.models().request(file); });
    return staging;
}

void MapDialog::runIfOutdated() {
    if (!isVisible() || m_document.gestureStart() || m_preview.isLive()) {
        return;
    }
    chooseWhatIsMapped();
    listChoices();
    const std::optional<Staging> staged = staging();
    // A level that is still being read starts another run when it arrives.
    if (!staged || m_document.models().progress()) {
        m_inputs.reset();
        m_isFinished = false;
        m_job.cancel();
        receive(nullptr);
        return;
    }
    const Inputs inputs{m_preview.stage(), m_mapped,        *staged->fight, staged->rig,
                        staged->preset,    staged->presets, staged->rigs,   staged->models};
    const std::optional<Inputs> last = std::exchange(m_inputs, inputs);
    if (last == inputs) {
        return;
    }
    m_isFinished = false;
    m_staging = *staged;
    if (!last || last->stage != inputs.stage || last->mapped != inputs.mapped) {
        m_lastShare.reset();
        m_chosen.reset();
    }
    m_shareBefore = m_lastShare;
    receive(nullptr);
    m_job.start([this, staging = *staged](Progress& progress) {
        const auto watch = [&](const LevelMap& sofar) {
            m_job.report(progress, [this, map = std::make_shared<LevelMap>(sofar)] { receive(map); });
        };
        return [this, map = std::make_shared<LevelMap>(mapLevel(staging, {.progress = &progress, .watch = watch}))] {
            m_isFinished = true;
            m_lastShare = map->whole.shownShare();
            receive(map);
        };
    });
}

void MapDialog::receive(std::shared_ptr<const LevelMap> map) {
    constexpr std::size_t listed = 30;
    m_map = std::move(map);
    const bool hasFigure = m_map && m_map->whole.judged > 0;
    const bool fails = hasFigure && m_map->whole.shownShare() < m_document.auditRules().thresholds.shownShare;
    m_headline->setText(hasFigure ? headlineOf(*m_map) : QString());
    m_headline->setProperty("standing", fails ? "failed" : "");
    m_headline->style()->polish(m_headline);
    m_state->setText(stateText());
    m_view->showMap(m_map, m_map ? m_staging.fight->volumes : std::vector<Volume>());
    m_view->mark(m_chosen);
    m_drop->setEnabled(m_map && m_chosen && m_preset->count() > 0);

    const QSignalBlocker quiet(m_places);
    m_places->clear();
    std::vector<Tile> worst = m_map ? m_map->worstTiles() : std::vector<Tile>();
    worst.resize(std::min(worst.size(), listed));
    for (const Tile& tile : worst) {
        const FrameCounts& counts = m_map->tiles.at(tile);
        const Vec2 middle = m_map->middleOf(tile);
        auto* item = new QTreeWidgetItem(m_places, {tr("%1, %2").arg(std::lround(middle.x)).arg(std::lround(middle.y)),
                                                    percentText(counts.shownShare()),
                                                    translated(namesOf(counts.mainReason()).label)});
        item->setData(0, Qt::UserRole, QPoint(tile.first, tile.second));
        if (tile == m_chosen) {
            m_places->setCurrentItem(item);
        }
    }
    m_places->header()->resizeSections(QHeaderView::ResizeToContents);
}

QString MapDialog::stateText() const {
    if (!m_inputs) {
        return m_document.models().progress() ? tr("Reading the level…")
                                              : tr("Choose a fight with an enemy in it, beside the transport.");
    }
    if (!m_isFinished) {
        return m_job.isRunning() ? tr("Playing duels all over the level…") : tr("Stopped.");
    }
    if (m_map->whole.judged == 0) {
        return tr("The two have no room to fight. Put the player on a floor of the level.");
    }
    const QString before = m_shareBefore ? tr("It was %1.").arg(percentText(*m_shareBefore)) + ' ' : QString();
    return before + tr("Duels: %1. Click a place to play its worst moment.").arg(m_map->duels);
}

void MapDialog::visit(const Tile& tile) {
    m_chosen = tile;
    // Later, since this may be a signal of the list that it refills.
    QMetaObject::invokeMethod(
        this, [this] { receive(m_map); }, Qt::QueuedConnection);
    const std::optional<Lapse> lapse = m_map->tiles.contains(tile) ? m_map->tiles.at(tile).worst : std::nullopt;
    const std::optional<Duel> duel = lapse ? wanderingDuel(m_staging, StageLevel(*m_staging.fight, m_staging.models),
                                                           *m_map->plan, MapOptions{}.seed, lapse->duel)
                                           : std::nullopt;
    if (!lapse || !duel || m_preview.isLive()) {
        return;
    }
    const Vec2 middle = m_map->middleOf(tile);
    m_preview.setVisit(Preview::Visit{
        tr("At %1, %2").arg(std::lround(middle.x)).arg(std::lround(middle.y)),
        [this, played = *duel](Staging defaults) { return withDuel(staging().value_or(std::move(defaults)), played); },
        m_staging.fight->aspect});
    constexpr double around = 1.5;
    m_preview.playhead().setRange(
        Interval{std::max(lapse->times.from - around, 0.0), std::min(lapse->times.to + around, Duel::duration)});
    m_preview.seek(lapse->times.from - around);
    m_preview.setPlaying(true);
}

void MapDialog::dropVolume() {
    Library library = m_document.library();
    const QString stage = m_preview.stage();
    const QString open = m_document.path();
    QString preset = m_preset->currentData().toString();
    if (!m_chosen || !m_map || !assetAt<Fight>(library, stage) ||
        !assetAt<LockOnPreset>(library, preset.isEmpty() ? m_mapped : preset)) {
        return;
    }
    const bool isNew = preset.isEmpty();
    if (isNew) {
        const QString name = freeName(library, tr("Tight Spot %1"));
        preset = m_document.project().freePath(library, QFileInfo(m_mapped).path(), name, AssetKind::LockOn);
        library[preset] = withName(childOf(library, m_mapped), name.toStdString());
    }
    const std::shared_ptr<const Fight> before = assetAt<Fight>(library, stage);
    Edit edit{withVolumeOver(*before, *m_map, *m_chosen, referenceTo(stage, preset))};
    if (const std::optional<Phrase> refusal = refusalOf(edit, *before)) {
        showRefusal(translated(*refusal), m_drop);
        return;
    }
    library[stage] = std::make_shared<Asset>(std::move(edit.asset));
    const Tile chosen = *m_chosen;
    m_document.apply(tr("Drop A Volume"), std::move(library), isNew ? preset : open);
    if (isNew) {
        // The new preset is opened to be tuned, on the moment that it is for.
        m_preview.setStage(stage);
        visit(chosen);
    }
}

} // namespace twoshot
