#include "widgets/panel/setting_binding.h"

#include "core/settings/access.h"
#include "io/project/family_edits.h"
#include "widgets/controls/labels.h"

namespace twoshot {

QString SettingBinding::label() const {
    const QString own = translated(setting().label);
    return m_entry.group ? tr("%1: %2").arg(translated(m_entry.group->label), own) : own;
}

std::optional<std::string> SettingBinding::pointer() const {
    const std::optional<std::string> filled =
        m_document->asset() ? m_document->pointerFor(m_entry.pattern) : std::nullopt;
    return filled && appliesAt(settingsOf(*m_document->asset()), *filled) ? filled : std::nullopt;
}

Json SettingBinding::value() const {
    const std::optional<std::string> target = pointer();
    return target ? valueAt(settingsOf(*m_document->asset()), *target).value_or(Json()) : Json();
}

double SettingBinding::inheritedValue() const {
    if (const auto place =
            setting().fallback ? locate(*settingsOf(*m_document->asset()), pointer().value_or("")) : std::nullopt) {
        return setting().fallback(place->owner.object);
    }

    const Viewer viewer = m_preview->viewer();
    const Json value = valueAt(viewer.preset.startingRig(viewer.rig), setting().inherits).value_or(Json());
    return std::clamp(value.number() ? *value.number() : 0, setting().range.min, setting().range.max);
}

void SettingBinding::set(const Json& value, QWidget* editor, const std::string& part, bool joinsLastStep) const {
    if (const std::optional<std::string> whole = pointer()) {
        const std::string target = *whole + part;
        apply(tr("Change %1").arg(label()), setSetting(*m_document->asset(), target, value, context()), editor,
              joinsLastStep ? target : "");
    }
}

bool SettingBinding::canInherit() const {
    return isChild(*m_document->asset()) && !inheritable().empty() &&
           !parentOf(m_document->library(), m_document->path()).isEmpty();
}

bool SettingBinding::isOwn() const {
    return isChild(*m_document->asset()) && lineageOf(*m_document->asset())->own.contains(inheritable());
}

std::string_view SettingBinding::inheritable() const {
    return inheritableAround(*m_document->asset(), m_entry.pattern);
}

void SettingBinding::reset(QWidget* editor) const {
    if (canInherit()) {
        apply(tr("Revert %1").arg(label()),
              reverted(m_document->library(), m_document->path(), std::array{std::string(inheritable())}), editor);
    } else if (const std::optional<std::string> target = pointer()) {
        apply(tr("Reset %1").arg(label()), setSetting(*m_document->asset(), *target, m_entry.defaultValue, context()),
              editor);
    }
}

std::string SettingBinding::beginDrag(const std::string& part) const {
    m_document->beginGesture(tr("Change %1").arg(label()));
    return pointer().value_or("") + part;
}

void SettingBinding::drag(const std::string& pointer, double value) const {
    if (const Asset* start = m_document->gestureStart()) {
        m_document->updateGesture(setSetting(*start, pointer, value, context()));
    }
}

void SettingBinding::apply(const QString& name, Edit edit, QWidget* editor, const std::string& mergeKey) const {
    if (edit.refusal) {
        showRefusal(translated(*edit.refusal), editor);
    }
    m_document->apply(name, std::move(edit), mergeKey);
}

EditContext SettingBinding::context() const {
    EditContext context = m_document->editContext();
    context.sceneAt = m_preview->scenes();
    context.playhead = m_preview->time();
    return context;
}

} // namespace twoshot
