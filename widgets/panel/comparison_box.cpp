#include "widgets/panel/comparison_box.h"

#include "core/base/numbers.h"
#include "core/editing/differences.h"
#include "core/settings/outline.h"
#include "widgets/controls/small_parts.h"
#include "widgets/document/document.h"
#include "widgets/document/preview.h"
#include "widgets/look/theme.h"
#include "widgets/panel/labelled_row.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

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

QString textOf(const Json& value, const Setting& setting) {
    if (const Json::Array* parts = value.array()) {
        QStringList texts;
        for (const Json& part : *parts) {
            texts.append(QString::fromStdString(roundedText(*part.number(), 3)));
        }
        return texts.join(", ");
    }
    if (const std::string* words = value.text()) {
        const auto option = std::ranges::find(setting.options, *words, &Option::key);
        return option == setting.options.end() ? QString::fromStdString(*words) : translated(option->label);
    }
    if (const bool* flag = value.flag()) {
        return *flag ? ComparisonBox::tr("On") : ComparisonBox::tr("Off");
    }
    return value.number() ? QString::fromStdString(withUnit(roundedText(*value.number(), 3), setting.unit))
                          : ComparisonBox::tr("Not set");
}

} // namespace

ComparisonBox::ComparisonBox(Document& document, Preview& preview, QWidget* parent)
    : FeatureBox(tr("A/B"), false, parent), m_document(document), m_preview(preview),
      m_rival(makeComboBox(translated(comparisonRows[0].label))),
      m_shown(makeComboBox(translated(comparisonRows[1].label))), m_differences(new QTreeWidget) {
    const std::array<QWidget*, comparisonRows.size()> editors{m_rival, m_shown, m_differences};
    for (std::size_t i = 0; i < editors.size(); ++i) {
        auto* row = new LabelledRow(comparisonRows[i], translated(comparisonRows[i].label));
        editors[i]->setObjectName("comparison/" + QString::fromUtf8(comparisonRows[i].key));
        row->setEditor(editors[i], editors[i] == m_differences);
        addRow(row);
    }
    m_rival->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_shown->addItems({tr("A, This Preset"), tr("B"), tr("Both, Split")});
    m_differences->setHeaderLabels({tr("Setting"), tr("A"), tr("B")});
    m_differences->setRootIsDecorated(false);
    m_differences->setFont(theme::smallFont());
    m_differences->setFixedHeight(60 * theme::grid);
    m_differences->header()->setStretchLastSection(false);
    m_differences->header()->setDefaultSectionSize(19 * theme::grid);
    m_differences->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(m_rival, &QComboBox::activated, this, [this] {
        m_shown->setCurrentIndex(m_preview.rival() ? m_shown->currentIndex() : static_cast<int>(Compared::Split));
        choose();
    });
    connect(m_shown, &QComboBox::activated, this, &ComparisonBox::choose);
    connect(m_differences, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_document.reveal(m_document.path(), item->data(0, Qt::UserRole).toString().toStdString());
    });
    connect(&preview, &Preview::takeChanged, this, &ComparisonBox::refresh);
    refresh();
}

void ComparisonBox::choose() {
    m_preview.setComparison({m_rival->currentData().toString(), static_cast<Compared>(m_shown->currentIndex()),
                             m_preview.comparison().showsSeveralAspects});
}

void ComparisonBox::refresh() {
    const Library& library = m_document.library();
    const bool hasARival = static_cast<bool>(m_preview.rival());
    m_rival->clear();
    m_rival->addItem(tr("None"), QString());
    for (const QString& path : pathsOf(library, AssetKind::LockOn)) {
        if (path != m_document.path()) {
            m_rival->addItem(displayName(path, *library.at(path)), path);
        } else if (m_document.project().assets().contains(path)) {
            m_rival->insertItem(1, tr("Itself, As Saved"), path);
        }
    }
    m_rival->setCurrentIndex(hasARival ? m_rival->findData(m_preview.comparison().rival) : 0);
    m_shown->setCurrentIndex(static_cast<int>(m_preview.comparison().shown));
    rows()[1]->setApplies(hasARival);
    rows()[2]->setApplies(hasARival);
    listDifferences();
    setSummary(hasARival ? tr("%1. Differences: %2").arg(m_rival->currentText()).arg(m_differences->topLevelItemCount())
                         : tr("Compares two presets"));
}

void ComparisonBox::listDifferences() {
    static const std::vector<OutlineEntry> outline = outlineOf(tableOf(AssetKind::LockOn));
    m_differences->clear();
    const Preset rival = m_preview.rival();
    for (const auto& [pointer, setting, first, second] :
         rival ? differencesBetween(*m_document.asset(), *rival.asset) : std::vector<Difference>{}) {
        const auto entry = std::ranges::find(outline, pointer, &OutlineEntry::pattern);
        const Text above =
            entry == outline.end() ? Text{} : (entry->group ? entry->group->label : entry->feature->label);
        const QString own = translated(setting->label);
        const QString name =
            *above.source == '\0' || translated(above) == own ? own : tr("%1: %2").arg(translated(above), own);
        auto* item = new QTreeWidgetItem(m_differences, {name, textOf(first, *setting), textOf(second, *setting)});
        item->setData(0, Qt::UserRole, QString::fromStdString(pointer));
        item->setToolTip(0, tooltipOf(name));
    }
}

} // namespace twoshot
