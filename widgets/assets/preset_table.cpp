#include "widgets/assets/preset_table.h"

#include "core/settings/access.h"
#include "io/project/family.h"
#include "io/project/setting_text.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/theme.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTreeWidget>

namespace twoshot {
namespace {

constexpr const char* columnsKey = "comparedSettings";
constexpr int comparedRole = Qt::UserRole;

} // namespace

PresetTable::PresetTable(Document& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_outline(outlineOf(tableOf(AssetKind::LockOn))),
      m_settings(new QListWidget), m_table(new QTreeWidget) {
    setWindowTitle(tr("Compare Presets"));
    resize(280 * theme::grid, 110 * theme::grid);
    auto* words = new QLineEdit;
    words->setPlaceholderText(tr("Search"));
    words->setAccessibleName(words->placeholderText());
    m_settings->setAccessibleName(tr("Settings to compare"));
    m_settings->setFixedWidth(66 * theme::grid);
    m_table->setAccessibleName(windowTitle());
    m_table->setIndentation(3 * theme::grid);
    m_table->setRootIsDecorated(false);
    m_table->setItemsExpandable(false);
    m_table->setUniformRowHeights(true);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(QMargins() + 4 * theme::grid);
    grid->setSpacing(2 * theme::grid);
    grid->addWidget(words, 0, 0);
    grid->addWidget(m_settings, 1, 0, 2, 1);
    grid->addWidget(m_table, 0, 1, 2, 1);
    grid->addWidget(plainLabel(tr("Grey values are inherited. Click a value to go to it."), "quiet"), 2, 1);
    grid->setColumnStretch(1, 1);
    listSettings();

    connect(words, &QLineEdit::textChanged, this, &PresetTable::search);
    connect(m_settings, &QListWidget::itemChanged, this, &PresetTable::rememberColumns);
    connect(&document, &Document::settled, this, &PresetTable::refresh);
    connect(m_table, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int column) {
        m_document.reveal(item->data(0, comparedRole).toString(),
                          m_table->headerItem()->data(column, comparedRole).toString().toStdString());
    });
}

void PresetTable::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    tickSettings();
    refresh();
}

void PresetTable::listSettings() {
    const Asset preset = LockOnPreset{};
    std::erase_if(m_outline, [&](const OutlineEntry& entry) {
        return entry.kind == FieldKind::List || inheritableAround(preset, entry.pattern) != entry.pattern;
    });
    for (const OutlineEntry& entry : m_outline) {
        m_settings->addItem(fullLabelOf(entry));
    }
}

/// Until the user has chosen, they are the usual few and whatever the children set for themselves.
void PresetTable::tickSettings() {
    QStringList usual{"/twoShot/playerSpot", "/twoShot/targetSpot", "/camera/armLength", "/camera/fieldOfView"};
    for (const QString& path : pathsOf(m_document.library(), AssetKind::LockOn)) {
        for (const auto& [pointer, value] : lineageOf(*m_document.library().at(path))->own) {
            usual.append(QString::fromStdString(pointer));
        }
    }
    const QStringList chosen = QSettings().value(columnsKey, usual).toStringList();
    const QSignalBlocker quiet(m_settings);
    for (int row = 0; row < m_settings->count(); ++row) {
        const bool isChosen = chosen.contains(QString::fromStdString(m_outline[static_cast<std::size_t>(row)].pattern));
        m_settings->item(row)->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
    }
}

void PresetTable::rememberColumns() {
    refresh();
    QStringList pointers;
    for (int column = 1; column < m_table->headerItem()->columnCount(); ++column) {
        pointers.append(m_table->headerItem()->data(column, comparedRole).toString());
    }
    QSettings().setValue(columnsKey, pointers);
}

void PresetTable::search(const QString& words) {
    for (int row = 0; row < m_settings->count(); ++row) {
        m_settings->setRowHidden(row, !m_settings->item(row)->text().contains(words.trimmed(), Qt::CaseInsensitive));
    }
}

void PresetTable::refresh() {
    if (!isVisible()) {
        return;
    }
    std::vector<const OutlineEntry*> columns;
    auto* header = new QTreeWidgetItem({tr("Preset")});
    for (int row = 0; row < m_settings->count(); ++row) {
        if (m_settings->item(row)->checkState() == Qt::Checked) {
            const OutlineEntry& entry = *columns.emplace_back(&m_outline[static_cast<std::size_t>(row)]);
            const int column = header->columnCount();

            header->setText(column, fullLabelOf(entry).replace(": ", "\n"));
            header->setData(column, comparedRole, QString::fromStdString(entry.pattern));
        }
    }
    m_table->clear();
    m_table->setHeaderItem(header);

    const Library& library = m_document.library();
    std::vector<QTreeWidgetItem*> line{m_table->invisibleRootItem()};
    for (const auto& [path, depth] : familyOrderOf(library, AssetKind::LockOn)) {
        const RecordView preset = settingsOf(*library.at(path));
        line.resize(static_cast<std::size_t>(depth) + 1);
        auto* item = line.emplace_back(new QTreeWidgetItem(line.back(), {displayName(path, *library.at(path))}));
        item->setData(0, comparedRole, path);
        for (const OutlineEntry* entry : columns) {
            const int column = item->columnCount();
            const Json value = valueAt(preset, entry->pattern).value_or(Json());
            item->setText(column, appliesAt(preset, entry->pattern) ? valueTextOf(value, *entry->setting) : "–");
            item->setForeground(column, originOf(library, path, entry->pattern) == path
                                            ? theme::text
                                            : theme::disabledText.lighter(120));
        }
    }
    m_table->expandAll();
    m_table->header()->resizeSections(QHeaderView::ResizeToContents);
}

} // namespace twoshot
