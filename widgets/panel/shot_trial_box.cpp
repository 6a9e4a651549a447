#include "widgets/panel/shot_trial_box.h"

#include "core/assets/shared_settings.h"
#include "core/editing/fight/fight_timeline.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/number_field.h"
#include "widgets/document/preview.h"
#include "widgets/panel/labelled_row.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace twoshot {
namespace {

constexpr std::array trialRows{
    Setting{.key = "start",
            .label = uiText("ShotTrial", "Starts At"),
            .tip = uiText(
                "ShotTrial",
                "The moment of the fight at which the shot is played. The fight is chosen beside the transport.")},
    Setting{.key = "target",
            .label = uiText("ShotTrial", "Target"),
            .tip = uiText("ShotTrial", "Who plays the role target.")},
    Setting{.key = "mirrored",
            .label = uiText("ShotTrial", "Mirrored"),
            .tip = uiText("ShotTrial", "Shows the shot with left and right exchanged.")},
    Setting{.key = "keep",
            .label = uiText("ShotTrial", "Saved"),
            .tip = uiText("ShotTrial", "Gives the fight an event that plays this shot as it is shown, in place of any "
                                       "other shot at that moment.")},
};

} // namespace

template <class Value>
void ShotTrialBox::change(std::optional<Value> ShotTrial::*member, std::optional<Value> value) {
    ShotTrial trial = m_preview.trial();
    trial.*member = std::move(value);
    m_preview.setTrial(trial);
}

ShotTrialBox::ShotTrialBox(Document& document, Preview& preview, QWidget* parent)
    : FeatureBox(tr("In The Fight"), false, parent), m_preview(preview),
      m_start(new NumberField(Unit::Seconds, validTime)), m_target(makeComboBox(translated(trialRows[1].label))),
      m_mirrored(makeCheckBox(translated(trialRows[2].label))), m_keep(new QPushButton(tr("Play It Here"))) {
    const std::array<QWidget*, trialRows.size()> editors{m_start, m_target, m_mirrored, m_keep};
    for (std::size_t i = 0; i < editors.size(); ++i) {
        auto* row = new LabelledRow(trialRows[i], translated(trialRows[i].label));
        editors[i]->setObjectName("trial/" + QString::fromUtf8(trialRows[i].key));
        row->setEditor(editors[i]);
        addRow(row);
    }
    for (const auto signal : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        connect(m_start, signal, this, [this](double time) {
            change(&ShotTrial::start, {std::clamp(time, 0.0, m_preview.take().fight().duration)});
        });
    }
    connect(m_start, &NumberField::refused, this, [this](const QString& reason) { showRefusal(reason, m_start); });
    connect(m_start, &NumberField::dragStarted, &preview, &Preview::beginPosing);
    connect(m_start, &NumberField::dragFinished, &preview, &Preview::endPosing);
    connect(&document, &Document::gestureCancelled, m_start, &NumberField::abandonDrag);
    connect(m_target, &QComboBox::activated, this,
            [this] { change(&ShotTrial::target, {m_target->currentText().toStdString()}); });
    connect(m_mirrored, &QCheckBox::clicked, this, [this](bool isOn) { change(&ShotTrial::mirrored, {isOn}); });
    connect(rows()[0], &LabelledRow::resetRequested, this, [this] { change(&ShotTrial::start, {}); });
    connect(rows()[1], &LabelledRow::resetRequested, this, [this] { change(&ShotTrial::target, {}); });
    connect(rows()[2], &LabelledRow::resetRequested, this, [this] { change(&ShotTrial::mirrored, {}); });
    connect(m_keep, &QPushButton::clicked, this, [this, &document] { keepInFight(document); });
    connect(&preview, &Preview::takeChanged, this, &ShotTrialBox::refresh);
    refresh();
}

void ShotTrialBox::keepInFight(Document& document) {
    const QString stage = m_preview.stage();
    const Staging& staging = m_preview.take().staging();
    const std::shared_ptr<const Fight> fight = assetAt<Fight>(document.library(), stage);
    FightEvent cue = staging.cue;
    cue.shot = referenceTo(stage, document.path());
    if (document.applyTo(stage, m_keep->text(),
                         withShotPlayed(*fight, cue, durationOf(*staging.solo), staging.cueEvent))) {
        m_preview.setTrial({.showsFight = m_preview.trial().showsFight});
        Q_EMIT document.remarked(tr("The fight now plays this shot, in place of any other at that moment."));
    }
}

void ShotTrialBox::refresh() {
    const Staging& staging = m_preview.take().staging();
    const auto cast = std::ranges::find(staging.cue.roles, targetRole, &CastRole::role);
    const QString target =
        QString::fromStdString(cast == staging.cue.roles.end() ? std::string(targetRole) : cast->actor);
    m_start->setValue(staging.cue.time);
    m_mirrored->setChecked(staging.cue.mirrored);
    m_target->clear();
    for (const FightActor& actor : staging.fight->actors) {
        if (actor.id != playerId) {
            m_target->addItem(QString::fromStdString(actor.id));
        }
    }
    m_target->setCurrentText(target);
    const ShotTrial& trial = m_preview.trial();
    rows()[0]->setChanged(trial.start.has_value());
    rows()[1]->setChanged(trial.target.has_value());
    rows()[2]->setChanged(trial.mirrored.has_value());
    const bool isTried = staging.cueEvent && (trial.start || trial.target || trial.mirrored);
    m_keep->setEnabled(staging.solo && !m_preview.visit() && !m_preview.stage().isEmpty() &&
                       (isTried || !m_preview.stagePlaysShot()));
    setSummary((staging.cue.mirrored ? tr("At %1 s on %2, mirrored") : tr("At %1 s on %2"))
                   .arg(locale().toString(roundTo(staging.cue.time, 2)), target));
}

} // namespace twoshot
