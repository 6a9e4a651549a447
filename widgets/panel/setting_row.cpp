#include "widgets/panel/setting_row.h"

#include "core/settings/access.h"
#include "io/project/family.h"
#include "widgets/controls/layouts.h"

#include <QBoxLayout>

namespace twoshot {

SettingRow::SettingRow(SettingBinding binding, QWidget* parent)
    : LabelledRow(binding.setting(), binding.label(), parent), m_binding(std::move(binding)),
      m_editor(makeEditor(m_binding)) {
    setPlacement(m_binding.entry().placement);
    setObjectName(QString::fromStdString(m_binding.entry().pattern));
    if (setting().placement == Placement::Switch) {
        // The feature's own line gives it its label.
        rowLayout(this, 0)->addWidget(m_editor.widget);
        setFocusProxy(m_editor.widget);
    } else {
        setEditor(m_editor.widget, m_editor.isWide);
    }
    connect(this, &LabelledRow::resetRequested, this, [this] { m_binding.reset(m_editor.widget); });
    connect(this, &LabelledRow::tickRequested, this, [this] {
        m_binding.set(m_binding.entry().kind == FieldKind::Override ? Json(m_binding.inheritedValue()) : Json(true),
                      m_editor.widget);
        setFocus();
    });
}

void SettingRow::refresh() {
    setApplies(m_binding.pointer().has_value());
    if (!applies()) {
        return;
    }
    const OutlineEntry& entry = m_binding.entry();
    const bool isList = entry.kind == FieldKind::List;
    const Json value = isList ? Json() : m_binding.value();
    m_editor.show(value);
    const bool isTick = setting().placement == Placement::Switch || setting().placement == Placement::Change;
    setTicked(!isTick || (!value.isNull() && value != Json(false)));
    setChanged(m_binding.canInherit() ? m_binding.isOwn() && entry.pattern.find('*') == std::string::npos
                                      : !isList && !isTick && setting().resets && value != entry.defaultValue);
    showStanding(value);
}

void SettingRow::showStanding(const Json& value) {
    const Document& document = m_binding.document();
    const Library& library = document.library();
    const std::string pointer = m_binding.pointer().value_or("");
    const auto nameAt = [&](const QString& path) { return displayName(path, *library.at(path)); };
    QStringList others;
    for (const QString& path :
         inheritableAround(*document.asset(), pointer).empty() || m_binding.entry().kind == FieldKind::List
             ? QStringList()
             : document.companions()) {
        if (valueAt(settingsOf(*library.at(path)), pointer) != value) {
            others.append(nameAt(path));
        }
    }
    if (!others.isEmpty()) {
        setStanding("mixed", tr("It is different in %1.").arg(others.join(", ")));
    } else if (!m_binding.canInherit()) {
        setStanding("", {});
    } else if (m_binding.isOwn()) {
        setStanding(
            "",
            tr("Set here. The arrow goes back to the value of %1.").arg(nameAt(parentOf(library, document.path()))));
    } else {
        setStanding("inherited", tr("Inherited from %1.").arg(nameAt(originOf(library, document.path(), pointer))));
    }
}

} // namespace twoshot
