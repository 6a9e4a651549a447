#include "widgets/panel/difference_list.h"

#include "core/base/numbers.h"
#include "core/editing/settings/differences.h"
#include "core/settings/outline.h"
#include "widgets/controls/labels.h"
#include "widgets/document/document.h"
#include "widgets/look/theme.h"

#include <QHeaderView>

namespace twoshot {
namespace {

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
        return *flag ? DifferenceList::tr("On") : DifferenceList::tr("Off");
    }
    return value.number() ? QString::fromStdString(withUnit(roundedText(*value.number(), 3), setting.unit))
                          : DifferenceList::tr("Not set");
}

} // namespace

DifferenceList::DifferenceList(Document& document, QWidget* parent) : QTreeWidget(parent), m_document(document) {
    setHeaderLabels({tr("Setting"), tr("A"), tr("B")});
    setRootIsDecorated(false);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(19 * theme::grid);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        m_document.reveal(m_document.path(), item->data(0, Qt::UserRole).toString().toStdString());
    });
}

void DifferenceList::compareWith(const LockOnPreset* other) {
    clear();
    for (const auto& [pointer, setting, first, second] :
         other ? differencesBetween(*m_document.asset(), *other) : std::vector<Difference>{}) {
        const QString name = nameOf(pointer, setting);
        auto* item = new QTreeWidgetItem(this, {name, textOf(first, *setting), textOf(second, *setting)});
        item->setData(0, Qt::UserRole, QString::fromStdString(pointer));
        item->setToolTip(0, tooltipOf(name));
    }
}

QString DifferenceList::nameOf(std::string_view pointer, const Setting* setting) {
    static const std::vector<OutlineEntry> outline = outlineOf(tableOf(AssetKind::LockOn));
    const auto entry = std::ranges::find(outline, pointer, &OutlineEntry::pattern);
    if (entry == outline.end()) {
        return setting ? translated(setting->label) : QString();
    }
    const QString above = translated(entry->group ? entry->group->label : entry->feature->label);
    const QString own = translated(entry->setting->label);
    return above.isEmpty() || above == own ? own : tr("%1: %2").arg(above, own);
}

} // namespace twoshot
