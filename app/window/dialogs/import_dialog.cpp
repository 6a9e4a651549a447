#include "app/window/dialogs/import_dialog.h"

#include "app/window/dialogs/import_form.h"
#include "app/window/dialogs/shot_import_rows.h"
#include "core/assets/shared_settings.h"
#include "core/editing/fight/casting.h"
#include "core/fight/figures/appearance.h"
#include "io/project/problem.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/look/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QPushButton>

namespace twoshot {

ImportDialog::ImportDialog(const QString& file, const ReadModel& read, const CameraSource& cameras, Staging staging,
                           std::size_t actor, QWidget* parent)
    : QDialog(parent), m_read(read), m_staging(std::move(staging)), m_form(new ImportForm), m_outcome(plainLabel({})) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(file).fileName()));
    setMinimumWidth(140 * theme::grid);
    m_use = m_form->addChoice("use", tr("Use It As"), {});
    offerUses(cameras, actor);
    QStringList actors;
    for (const FightActor& one : m_staging.fight->actors) {
        actors.append(QString::fromStdString(one.id));
    }
    m_actor = m_form->addChoice("actor", tr("For The Actor"), actors << tr("A New Actor"));
    m_actor->setCurrentIndex(static_cast<int>(actor));
    m_scale = m_form->addNumber("scale", tr("Scale"), Unit::Times, validModelScale,
                                read.model ? suggestedScale(*read.model) : 1);
    m_up = m_form->addChoice("up", tr("Up Axis"), {tr("As In The File"), "Y", "Z"});
    // Most characters face their file's front, which is our Y.
    m_yaw = m_form->addNumber("yaw", tr("Turned By"), Unit::Degrees, {-360, 360}, -90);
    m_trim = m_form->addNumber("trim", tr("Trim The Clip By"), Unit::Seconds, validTime,
                               read.model ? suggestedTrim(read.model->model) : 0);
    m_walls = m_form->addChoice("walls", tr("The Fight's Own Walls"), {tr("Keep Them"), tr("Remove Them")});
    m_shot = new ShotImportRows(*m_form, cameras, sceneryOf(m_staging, 0));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    constexpr int margin = 4 * theme::grid;
    QBoxLayout* column = columnLayout(this, margin, {margin, margin, margin, margin});
    column->addLayout(m_form);
    column->addWidget(m_shot);
    column->addWidget(m_outcome, 1);
    column->addWidget(buttons);
    connect(m_form, &ImportForm::edited, this, &ImportDialog::refresh);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
}

/// The last of the likely ones is chosen.
void ImportDialog::offerUses(const CameraSource& cameras, std::size_t actor) {
    const auto offer = [this](bool isOffered, const QString& text, Use use, bool isLikely) {
        if (isOffered) {
            m_use->addItem(text, static_cast<int>(use));
            m_use->setCurrentIndex(isLikely ? m_use->count() - 1 : m_use->currentIndex());
        }
    };
    const Model* model = m_read.model ? &m_read.model->model : nullptr;
    const bool hasMesh = model && model->hasMesh();
    const bool isSomeone = model && looksLikeCharacter(*model);
    const bool isHuman = model && !m_read.model->guessedBones.firstMissing();
    offer(hasMesh, tr("The Fight's Level"), Use::Level, true);
    offer(hasMesh || isSomeone, tr("A Character"), Use::Character, isSomeone || isHuman);
    offer((isSomeone || isHuman) && !model->clips.empty(), tr("Clips For A Character"), Use::Clips,
          isSomeone && !hasMesh && !Appearance(m_staging.fight->actors[actor], m_staging).misfitOf(*m_read.model, {}));
    offer(cameras.model.has_value(), tr("A Camera Shot"), Use::Shot,
          cameras.model && isAnimated(*cameras.model, cameraCalled(*cameras.model, "").value_or(0)));
}

ImportDialog::Use ImportDialog::use() const {
    return static_cast<Use>(m_use->currentData().toInt());
}

ModelFile ImportDialog::placement() const {
    return {.scale = m_scale->value(),
            .up = static_cast<UpAxis>(m_up->currentIndex()),
            .yaw = use() == Use::Character ? m_yaw->value() : 0};
}

double ImportDialog::trim() const {
    return m_trim->value();
}

std::size_t ImportDialog::actor() const {
    return static_cast<std::size_t>(m_actor->currentIndex());
}

const ImportedShot& ImportDialog::shot() const {
    return m_shot->result();
}

bool ImportDialog::keepsWalls() const {
    return m_walls->currentIndex() == 0;
}

std::vector<Phrase> ImportDialog::remarksOnClips() const {
    const FightActor newcomer;
    const std::vector<FightActor>& actors = m_staging.fight->actors;
    const Appearance appearance(actor() < actors.size() ? actors[actor()] : newcomer, m_staging);
    const StageModel& source = *m_read.model;
    const Text how = appearance.retargeterOf(source, {}).isOneRig()
                         ? uiText("Import", "the skeleton is the character's own, so the clips play as they are")
                         : uiText("Import", "the clips are retargeted, and the character's Bone Map shows how");
    return {{uiText("Import", "Clips: %1."), {std::to_string(source.model.clips.size())}},
            appearance.misfitOf(source, {}).value_or(Phrase{how})};
}

void ImportDialog::refresh() {
    const bool isShot = use() == Use::Shot;
    const bool isCharacter = use() == Use::Character;
    const bool isClips = use() == Use::Clips;
    m_form->showRows({{m_actor, isCharacter || isClips},
                      {m_scale, !isClips},
                      {m_up, !isShot && !isClips},
                      {m_yaw, isCharacter},
                      {m_walls, use() == Use::Level && !m_staging.fight->walls.empty()},
                      {m_trim, isCharacter && m_read.model->model.clips.size() == 1}});
    m_shot->refresh(isShot, m_scale->value());
    std::vector<Phrase> remarks;
    if (isClips) {
        remarks = remarksOnClips();
    } else if (isShot) {
        remarks = shot().shot ? shot().remarks : std::vector{shot().issues.front().message};
    } else {
        remarks = {factsOf(*m_read.model, placement())};
        remarks.insert(remarks.end(), m_read.model->model.statesUnit ? 0 : 1,
                       {uiText("Import", "the file states no unit, so check that size")});
        // The Problems tab has the rest.
        constexpr std::size_t mostIssues = 5;
        std::ranges::transform(std::span(m_read.issues).first(std::min(m_read.issues.size(), mostIssues)),
                               std::back_inserter(remarks), &Issue::message);
    }
    QStringList lines;
    for (const Phrase& remark : remarks) {
        const QString line = translated(remark);
        lines.append(line.left(1).toUpper() + line.mid(1) + (line.endsWith('.') ? "" : "."));
    }
    if (!isShot && use() == Use::Character) {
        lines.append(tr("The actor takes this height. Scale changes it."));
    }
    m_outcome->setText(lines.join('\n'));
    m_import->setEnabled(!isShot || shot().shot);
    m_form->invalidate();
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
}

} // namespace twoshot
