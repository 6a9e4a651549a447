#include "widgets/panel/comparison_box.h"

#include "widgets/controls/inputs.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"
#include "widgets/panel/difference_list.h"
#include "widgets/panel/labelled_row.h"

#include <QComboBox>

namespace twoshot {

namespace {

constexpr std::array comparisonRows{
    Setting{.key = "rival",
            .label = uiText("Comparison", "Compare With"),
            .tip = uiText("Comparison", "Preset B, which is played in the same fight over the same rig.")},
    Setting{.key = "shown",
            .label = uiText("Comparison", "Show"),
            .tip = uiText("Comparison", "V flips between the two, and Shift+V splits the picture.")},
    Setting{.key = "differences",
            .label = uiText("Comparison", "Differences"),
            .tip = uiText("Comparison", "Click one to go to its setting.")},
};

} // namespace

ComparisonBox::ComparisonBox(Document& document, Preview& preview, QWidget* parent)
    : FeatureBox(tr("A/B"), false, parent), m_document(document), m_preview(preview),
      m_rival(makeComboBox(translated(comparisonRows[0].label))),
      m_shown(makeComboBox(translated(comparisonRows[1].label))), m_differences(new DifferenceList(document)) {
    const std::array<QWidget*, comparisonRows.size()> editors{m_rival, m_shown, m_differences};
    for (std::size_t i = 0; i < editors.size(); ++i) {
        auto* row = new LabelledRow(comparisonRows[i], translated(comparisonRows[i].label));
        editors[i]->setObjectName("comparison/" + QString::fromUtf8(comparisonRows[i].key));
        row->setEditor(editors[i], editors[i] == m_differences);
        addRow(row);
    }
    m_rival->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_shown->addItems({tr("A, This Preset"), tr("B"), tr("Both, Split")});
    m_differences->setFont(theme::smallFont());
    m_differences->setFixedHeight(60 * theme::grid);

    connect(m_rival, &QComboBox::activated, this, [this] {
        m_shown->setCurrentIndex(m_preview.presetB() ? m_shown->currentIndex() : static_cast<int>(Compared::Split));
        choose();
    });
    connect(m_shown, &QComboBox::activated, this, &ComparisonBox::choose);
    connect(&preview, &Preview::takeChanged, this, &ComparisonBox::refresh);
    refresh();
}

void ComparisonBox::choose() {
    m_preview.setComparison({m_rival->currentData().toString(), static_cast<Compared>(m_shown->currentIndex()),
                             m_preview.comparison().showsSeveralAspects,
                             !m_rival->currentData().isValid() ? m_preview.comparison().suggestion : Preset{}});
}

void ComparisonBox::refresh() {
    const Library& library = m_document.library();
    const bool hasPresetB = static_cast<bool>(m_preview.presetB());
    m_rival->clear();
    m_rival->addItem(tr("None"), QString());
    for (const QString& path : pathsOf(library, AssetKind::LockOn)) {
        if (path != m_document.path()) {
            m_rival->addItem(displayName(path, *library.at(path)), path);
        } else if (m_document.project().assets().contains(path)) {
            m_rival->insertItem(1, tr("Itself, As Saved"), path);
        }
    }
    m_rival->setCurrentIndex(hasPresetB ? m_rival->findData(m_preview.comparison().presetB) : 0);
    if (m_preview.comparison().suggestion) {
        m_rival->addItem(tr("The Suggested Fix"));
        m_rival->setCurrentIndex(m_rival->count() - 1);
    }
    m_shown->setCurrentIndex(static_cast<int>(m_preview.comparison().shown));
    rows()[1]->setApplies(hasPresetB);
    rows()[2]->setApplies(hasPresetB);
    m_differences->compareWith(m_preview.presetB().asset.get());
    setSummary(hasPresetB
                   ? tr("%1. Differences: %2").arg(m_rival->currentText()).arg(m_differences->topLevelItemCount())
                   : tr("Compares two presets"));
}

} // namespace twoshot
