#include "widgets/panel/shot_preview_box.h"

#include "core/base/numbers.h"
#include "core/settings/access.h"
#include "core/settings/checking.h"
#include "widgets/controls/number_field.h"
#include "widgets/controls/small_parts.h"
#include "widgets/document/preview.h"
#include "widgets/panel/labelled_row.h"

namespace twoshot {

ShotPreviewBox::ShotPreviewBox(Preview& preview, QWidget* parent)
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
        connect(row, &LabelledRow::resetRequested, this, [this] { m_preview.pose(std::nullopt); });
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

void ShotPreviewBox::refresh() {
    ShotPreview shown = m_preview.shotPreview();
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        m_fields[i]->setValue(
            roundTo(*std::get<double*>(rows()[i]->setting().field(&shown)), m_preview.isPosed() ? 1 : 0));
        rows()[i]->setChanged(m_preview.isPosed());
    }
    setState(m_preview.isPosed() ? tr("Posed by hand") : tr("Following the fight"));
}

} // namespace twoshot
