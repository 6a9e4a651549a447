#include "widgets/panel/asset_page.h"

#include "core/assets/inheritance.h"
#include "core/settings/access.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/panel/comparison_box.h"
#include "widgets/panel/feature_menu.h"
#include "widgets/panel/setting_row.h"
#include "widgets/panel/shot_preview_box.h"
#include "widgets/panel/shot_trial_box.h"

#include <QBoxLayout>

namespace twoshot {

AssetPage::AssetPage(AssetKind kind, Document& document, Preview& preview, QWidget* parent)
    : QWidget(parent), m_document(document), m_menu(new FeatureMenu(document, this)),
      m_nothingFound(plainLabel(tr("No setting matches."), "quiet")) {
    for (OutlineEntry& entry : outlineOf(tableOf(kind))) {
        const Feature* feature = entry.feature;
        auto section = std::ranges::find(m_sections, feature, &Section::feature);
        if (section == m_sections.end()) {
            section = m_sections.insert(
                section, {feature, feature->heading, new FeatureBox(translated(feature->label), feature->startsOpen)});
            if (feature->hidesWhenUnused) {
                section->box->hideWhenUnused();
            }
        }
        section->box->addRow(section->rows.emplace_back(new SettingRow({std::move(entry), document, preview})));
    }
    std::ranges::stable_sort(m_sections, {}, [](const Section& section) {
        // An asset's name comes first in its file and last in its panel.
        return std::pair(section.heading->order, section.rows.front()->binding().entry().pattern == "/name");
    });
    if (kind == AssetKind::LockOn) {
        m_sections.insert(m_sections.begin(),
                          {nullptr, m_sections.front().heading, new ComparisonBox(document, preview)});
        m_sections.insert(m_sections.begin(),
                          {nullptr, m_sections.front().heading, new ShotPreviewBox(document, preview)});
    } else if (kind == AssetKind::Shot) {
        static constexpr Heading previewHeading{0, uiText("Band", "Preview")};
        m_sections.insert(m_sections.begin(), {nullptr, &previewHeading, new ShotTrialBox(document, preview)});
    }
    layOut();
    attachMenus(defaultAsset(kind));
}

void AssetPage::attachMenus(const Asset& defaults) {
    for (const Section& section : m_sections) {
        std::vector<std::string> pointers;
        for (const SettingRow* row : section.rows) {
            const std::string_view whole = inheritableAround(defaults, row->binding().entry().pattern);
            if (!whole.empty() && std::ranges::count(pointers, whole) == 0) {
                pointers.emplace_back(whole);
            }
        }
        if (!pointers.empty()) {
            m_menu->attach(*section.box, pointers);
        }
    }
}

void AssetPage::illustrate(const std::string& pattern, QWidget* diagram) {
    for (const Section& section : m_sections) {
        if (std::ranges::any_of(section.rows,
                                [&](const SettingRow* row) { return row->binding().entry().pattern == pattern; })) {
            section.box->illustrate(diagram);
        }
    }
}

void AssetPage::refresh() {
    for (const Section& section : m_sections) {
        for (SettingRow* row : section.rows) {
            row->refresh();
        }
        if (section.feature) {
            section.box->setSummary(summaryOf(*section.feature));
        }
    }
    m_menu->refresh();
    showHeadings();
}

QString AssetPage::summaryOf(const Feature& feature) const {
    const Record asset = *settingsOf(*m_document.asset());
    if (feature.summarizes.empty()) {
        return translated(feature.summary(asset.object));
    }
    const std::optional<Located> row = locate(asset, m_document.pointerFor(feature.summarizes).value_or(""));
    return row ? translated(feature.summary(std::get<Record>(row->field).object)) : QString();
}

void AssetPage::setSearch(const QString& search) {
    for (const Section& section : m_sections) {
        section.box->setSearch(search);
    }
    showHeadings();
}

void AssetPage::showHeadings() {
    bool foundAny = false;
    for (const auto& [shown, heading] : m_headings) {
        const bool found = std::ranges::any_of(m_sections, [wanted = shown](const Section& section) {
            return section.heading == wanted && !section.box->isHidden();
        });
        heading->setVisible(found);
        foundAny = foundAny || found;
    }
    m_nothingFound->setHidden(foundAny);
}

QWidget* AssetPage::reveal(const std::string& pointer) {
    // A vector's component maps to the vector's row, and an unknown key to the first row of its group.
    for (std::string near = pointer + '/'; near.size() > 1; near.resize(near.rfind('/', near.size() - 2) + 1)) {
        for (const Section& section : m_sections) {
            for (SettingRow* row : section.rows) {
                if ((row->binding().pointer().value_or("") + '/').starts_with(near)) {
                    section.box->reveal(*row);
                    return row;
                }
            }
        }
    }
    return nullptr;
}

void AssetPage::layOut() {
    // A longer label wraps, rather than squeeze its editor.
    constexpr int widestLabel = 44 * theme::grid;
    constexpr int narrowestLabel = 28 * theme::grid;

    QBoxLayout* column = columnLayout(this, 0, {2 * theme::grid, 0, 2 * theme::grid, 2 * theme::grid});
    int labelWidth = narrowestLabel;
    for (const Section& section : m_sections) {
        if (m_headings.empty() || m_headings.back().first != section.heading) {
            QLabel* heading = plainLabel(translated(section.heading->label).toUpper(), "band");
            heading->setContentsMargins(2, m_headings.empty() ? theme::grid : 3 * theme::grid, 0, theme::grid);
            column->addWidget(m_headings.emplace_back(section.heading, heading).second);
        }
        column->addWidget(section.box);
        for (const LabelledRow* row : section.box->rows()) {
            labelWidth = std::clamp(row->preferredLabelWidth(), labelWidth, widestLabel);
        }
    }
    for (LabelledRow* row : findChildren<LabelledRow*>()) {
        row->setLabelWidth(labelWidth);
    }
    column->addWidget(m_nothingFound);
    column->addStretch();
    m_nothingFound->hide();
    orderTabsAsLaidOut(*this);
}

} // namespace twoshot
