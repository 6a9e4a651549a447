#include "widgets/panel/shot_preview_box.h"

#include "core/settings/access.h"
#include "core/settings/checking.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/document/preview.h"
#include "widgets/look/icons.h"
#include "widgets/panel/labelled_row.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace twoshot {
namespace {

constexpr Setting movesRow{
    .key = "play",
    .label = uiText("ShotPreview", "Play"),
    .tip = uiText("ShotPreview", "Plays one move of the lock on the pair as they stand, with its effects.")};

constexpr Setting rigsRow{
    .key = "rig",
    .placement = Placement::More,
    .label = uiText("ShotPreview", "The Player's Camera"),
    .tip =
        uiText("ShotPreview", "The rig that this preset is shown over. It starts as the one in the preset's folder.")};

double& numberOf(ShotPreview& preview, const Setting& setting) {
    return *std::get<double*>(setting.field(&preview));
}

} // namespace

ShotPreviewBox::ShotPreviewBox(Document& document, Preview& preview, QWidget* parent)
    : FeatureBox(tr("Shot Preview"), true, parent), m_document(document), m_preview(preview) {
    for (const Setting& setting : tableOf(TableTag<ShotPreview>{}).settings) {
        addNumber(setting);
    }
    addMoves();
    addRigs();
    connect(&preview, &Preview::changed, this, &ShotPreviewBox::refresh);
    connect(&document, &Document::settled, this, &ShotPreviewBox::listRigs);
    connect(&document, &Document::assetOpened, this, &ShotPreviewBox::listRigs);
    listRigs();
    refresh();
}

void ShotPreviewBox::addNumber(const Setting& setting) {
    auto* field = m_fields.emplace_back(new NumberField(setting.unit, setting.range));
    auto* row = new LabelledRow(setting, translated(setting.label));
    row->setEditor(field);
    addRow(row);

    const std::string pointer = childPointer("", setting.key);
    field->setObjectName(QString::fromUtf8(setting.key));
    for (const auto change : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        connect(field, change, this, [this, pointer, field](double value) { pose(pointer, value, field); });
    }
    connect(field, &NumberField::refused, this, [field](const QString& reason) { showRefusal(reason, field); });
    connect(field, &NumberField::dragStarted, &m_preview, &Preview::beginPosing);
    connect(field, &NumberField::dragFinished, &m_preview, &Preview::endPosing);
    connect(&m_document, &Document::gestureCancelled, field, &NumberField::abandonDrag);
    connect(row, &LabelledRow::resetRequested, this, [this, &setting] { reset(setting); });
}

void ShotPreviewBox::addMoves() {
    auto* buttons = new QWidget;
    QBoxLayout* line = rowLayout(buttons, 2);
    const auto add = [&](LockMove move, const char* name, const QString& text, const QString& tip) {
        QToolButton* button = iconButton("play", tip);
        button->setObjectName(name);
        button->setText(text);
        button->setProperty("role", "plate");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this, [this, move] { m_preview.playDemo(move); });
        line->addWidget(button, static_cast<int>(text.size()) + 3);
    };
    add(LockMove::Lock, "playLock", tr("Lock"), tr("Play Locking On"));
    add(LockMove::Switch, "playSwitch", tr("Switch"), tr("Play A Switch Of Target"));
    add(LockMove::Release, "playRelease", tr("Release"), tr("Play Letting Go"));
    add(LockMove::Break, "playBreak", tr("Break"), tr("Play The Lock Breaking"));
    auto* row = new LabelledRow(movesRow, translated(movesRow.label));
    row->setFullWidthEditor(buttons);
    addRow(row);
}

void ShotPreviewBox::addRigs() {
    m_rigs = makeComboBox(translated(rigsRow.label));
    m_rigs->setObjectName("playersCamera");
    m_rigs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_rigs, &QComboBox::activated, this, [this] { m_preview.setPlayersRig(m_rigs->currentData().toString()); });
    auto* row = new LabelledRow(rigsRow, translated(rigsRow.label));
    row->setEditor(m_rigs);
    addRow(row);
}

void ShotPreviewBox::listRigs() {
    const Library& library = m_document.library();
    m_rigs->clear();
    m_rigs->addItem(tr("The fight's own"), QString());
    for (const QString& path : pathsOf(library, AssetKind::Rig)) {
        m_rigs->addItem(displayName(path, *library.at(path)), path);
    }
    m_rigs->setCurrentIndex(m_rigs->findData(m_preview.playerRig()));
}

void ShotPreviewBox::pose(const std::string& pointer, double value, NumberField* field) {
    ShotPreview posed = m_preview.shotPreview();
    Issues issues = writeValueAt(recordOf(posed), pointer, value);
    checkRecord(posed, issues);
    // The fight may have left the other values outside their ranges, which is no fault of this one.
    if (const auto fault = std::ranges::find(issues, pointer, &Issue::pointer); fault != issues.end()) {
        showRefusal(translated(fault->message), field);
    } else {
        m_preview.pose(posed);
    }
}

void ShotPreviewBox::reset(const Setting& setting) {
    ShotPreview posed = m_preview.shotPreview();
    ShotPreview fights = m_preview.fightsPreview();
    numberOf(posed, setting) = numberOf(fights, setting);
    m_preview.pose(posed == fights ? std::nullopt : std::optional(posed));
}

void ShotPreviewBox::refresh() {
    ShotPreview shown = m_preview.shotPreview();
    ShotPreview fights = m_preview.fightsPreview();
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        const Setting& setting = rows()[i]->setting();
        m_fields[i]->setValue(numberOf(shown, setting));
        rows()[i]->setChanged(numberOf(shown, setting) != numberOf(fights, setting));
    }
    setSummary(m_preview.isPosed() ? tr("Posed; play to return") : tr("Following the fight"));
}

} // namespace twoshot
