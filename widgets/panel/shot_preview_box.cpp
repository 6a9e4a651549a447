#include "widgets/panel/shot_preview_box.h"

#include "core/settings/access.h"
#include "core/settings/checking.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"
#include "widgets/panel/labelled_row.h"

namespace twoshot {
namespace {

double& numberOf(ShotPreview& preview, const Setting& setting) {
    return *std::get<double*>(setting.field(&preview));
}

} // namespace

ShotPreviewBox::ShotPreviewBox(Document& document, Preview& preview, QWidget* parent)
    : FeatureBox(tr("Shot Preview"), true, parent), m_preview(preview) {
    for (const Setting& setting : tableOf(TableTag<ShotPreview>{}).settings) {
        auto* field = m_fields.emplace_back(new NumberField(setting.unit, setting.range));
        auto* row = new LabelledRow(setting);
        row->setEditor(field);
        addRow(row);

        const std::string pointer = childPointer("", setting.key);
        field->setObjectName(QString::fromUtf8(setting.key));
        for (const auto change : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
            connect(field, change, this, [this, pointer, field](double value) { pose(pointer, value, field); });
        }
        connect(field, &NumberField::refused, this, [field](const QString& reason) { showRefusal(reason, field); });
        connect(field, &NumberField::dragStarted, &preview, &Preview::beginPosing);
        connect(field, &NumberField::dragFinished, &preview, &Preview::endPosing);
        connect(&document, &Document::gestureCancelled, field, &NumberField::abandonDrag);
        connect(row, &LabelledRow::resetRequested, this, [this, &setting] { reset(setting); });
    }
    connect(&preview, &Preview::changed, this, &ShotPreviewBox::refresh);
    refresh();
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
    setState(m_preview.isPosed() ? tr("Posed; play to return") : tr("Following the fight"));
}

} // namespace twoshot
