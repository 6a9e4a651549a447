#include "widgets/panel/setting_editors.h"

#include "core/fight/figures/posed_actor.h"
#include "core/settings/access.h"
#include "io/project/file_names.h"
#include "io/project/staging.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QToolButton>

namespace twoshot {
namespace {

NumberField* makeNumberField(const SettingBinding& binding, const std::string& part = {}) {
    auto* field = new NumberField(binding.setting().unit, binding.setting().range);
    field->setCubic(binding.setting().isCubic);
    Document* document = &binding.document();
    const auto dragged = std::make_shared<std::string>();
    QObject::connect(field, &NumberField::typed, [=](double value) { binding.set(value, field, part); });
    QObject::connect(field, &NumberField::stepped, [=](double value) { binding.set(value, field, part, true); });
    QObject::connect(field, &NumberField::dragStarted, [=] { *dragged = binding.beginDrag(part); });
    QObject::connect(field, &NumberField::dragged, [=](double value) { binding.drag(*dragged, value); });
    QObject::connect(field, &NumberField::dragFinished, document, &Document::endGesture);
    QObject::connect(field, &NumberField::refused, [=](const QString& reason) { showRefusal(reason, field); });
    QObject::connect(document, &Document::gestureCancelled, field, &NumberField::abandonDrag);
    return field;
}

SettingEditor flagEditor(const SettingBinding& binding) {
    QCheckBox* box = makeCheckBox(binding.label());
    QObject::connect(box, &QCheckBox::clicked, [=](bool isOn) { binding.set(isOn, box); });
    return {box, [box](const Json& value) { box->setChecked(*value.flag()); }};
}

SettingEditor numberEditor(const SettingBinding& binding) {
    NumberField* field = makeNumberField(binding);
    return {field, [field](const Json& value) { field->setValue(*value.number()); }};
}

SettingEditor overrideEditor(const SettingBinding& binding) {
    auto* editor = new QWidget;
    QCheckBox* box = makeCheckBox(SettingBinding::tr("Change %1").arg(binding.label()));
    NumberField* field = makeNumberField(binding);
    field->setAccessibleName(binding.label());
    QBoxLayout* row = rowLayout(editor, theme::grid);
    row->addWidget(box);
    row->addWidget(field, 1);
    editor->setFocusProxy(box);
    QObject::connect(box, &QCheckBox::clicked,
                     [=](bool isOn) { binding.set(isOn ? Json(binding.inheritedValue()) : Json(), box); });
    return {editor, [=](const Json& value) {
                box->setChecked(!value.isNull());
                field->setEnabled(!value.isNull());
                field->setValue(value.isNull() ? binding.inheritedValue() : *value.number());
            }};
}

SettingEditor vectorEditor(const SettingBinding& binding) {
    auto* editor = new QWidget;
    QBoxLayout* row = rowLayout(editor, theme::grid);
    std::vector<NumberField*> fields;
    for (std::size_t axis = 0; axis < binding.entry().defaultValue.array()->size(); ++axis) {
        const QString name(QLatin1Char("XYZ"[axis]));
        NumberField* field = fields.emplace_back(makeNumberField(binding, childPointer("", axis)));
        field->setPrefix(name);
        field->setAccessibleName(binding.label() + ' ' + name);
        row->addWidget(field, 1);
    }
    editor->setFocusProxy(fields.front());
    const auto show = [fields](const Json& value) {
        for (std::size_t axis = 0; axis < fields.size(); ++axis) {
            fields[axis]->setValue(*(*value.array())[axis].number());
        }
    };
    return {editor, show, fields.size() > 2};
}

SettingEditor wordsEditor(
    const SettingBinding& binding,
    QString (*tidied)(const QString&) = [](const QString& text) { return text.trimmed(); }) {
    auto* field = new QLineEdit;
    const auto shown = std::make_shared<QString>();
    QObject::connect(field, &QLineEdit::editingFinished, [=] {
        if (field->isModified()) {
            field->setModified(false);
            binding.set(tidied(field->text()).toStdString(), field);
            field->setText(*shown);
        }
    });
    abandonOnEscape(*field, [=] { field->setText(*shown); });
    QObject::connect(field, &QLineEdit::returnPressed, field, &QWidget::clearFocus);
    return {field, [=](const Json& value) {
                *shown = QString::fromStdString(*value.text());
                if (!field->isModified()) {
                    field->setText(*shown);
                }
            }};
}

SettingEditor fileEditor(const SettingBinding& binding) {
    SettingEditor path = wordsEditor(binding, typedPath);
    auto* editor = new QWidget;
    QToolButton* browse =
        iconButton("search", binding.setting().refersTo == Reference::Sound ? SettingBinding::tr("Choose A Sound…")
                                                                            : SettingBinding::tr("Choose A 3D File…"));
    QBoxLayout* row = rowLayout(editor, 0);
    row->addWidget(path.widget, 1);
    row->addWidget(browse);
    path.widget->setAccessibleName(binding.label());
    editor->setFocusProxy(path.widget);
    QObject::connect(browse, &QToolButton::clicked, [=] {
        const Document& document = binding.document();
        const QString start = document.project().isBuiltIn() ? QString() : document.project().folder();
        if (const QString file = QFileDialog::getOpenFileName(editor, browse->toolTip(), start); !file.isEmpty()) {
            binding.set(modelReferenceTo(document.project(), document.path(), file), editor);
        }
    });
    return {editor, std::move(path.show)};
}

/// What to show, and what to store.
using Choices = std::vector<std::pair<QString, std::string>>;

/// Those of the open character, or of a fight's selected actor. A shot may be played on anyone in its stage.
std::vector<std::string> clipsOrBonesFor(const SettingBinding& binding) {
    const Document& document = binding.document();
    const Staging& staging = binding.preview().take().staging();
    const std::vector<FightActor>& actors = staging.fight->actors;
    std::optional<std::size_t> selected = document.shownRow("/actors");
    if (document.assetAs<Character>()) {
        selected = actorPlaying(*staging.fight, binding.preview().stage(), document.path())
                       .value_or(actorIndex(*staging.fight, playerId).value_or(0));
    }
    std::vector<std::string> names{""};
    for (const FightActor& actor :
         selected < actors.size() && selected ? std::span(actors).subspan(*selected, 1) : std::span(actors)) {
        const Appearance appearance(actor, staging);
        std::ranges::copy_if(
            binding.setting().refersTo == Reference::Bone ? appearance.boneNames() : appearance.clipNames(),
            std::back_inserter(names), [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
    }
    return names;
}

/// The actors, roles or markers that a setting may name. The empty name stands for none.
std::vector<std::string> namesFor(const SettingBinding& binding) {
    const Reference reference = binding.setting().refersTo;
    std::vector<std::string> names{""};
    if (reference == Reference::Marker) {
        std::ranges::transform(binding.document().assetAs<Shot>()->markers, std::back_inserter(names),
                               &ShotMarker::name);
    } else if (reference == Reference::Block) {
        for (const ShotBlock& block : binding.document().assetAs<Shot>()->blocks) {
            names.insert(names.end(), block.name.empty() ? 0 : 1, block.name);
        }
    } else if (reference == Reference::Enemy || reference == Reference::Actor) {
        for (const FightActor& actor : binding.document().assetAs<Fight>()->actors) {
            if (reference == Reference::Actor || actor.id != playerId) {
                names.push_back(actor.id);
            }
        }
    } else if (reference == Reference::Clip || reference == Reference::Bone) {
        names = clipsOrBonesFor(binding);
    } else if (reference == Reference::PairedRole) {
        const Document& document = binding.document();
        const PairedAction& action =
            document.assetAs<Fight>()->pairedActions[document.shownRow(pairedActionsPointer).value_or(0)];
        std::ranges::transform(action.roles, std::back_inserter(names), &PairedRole::role);
    } else if (reference == Reference::Role) {
        names.resize(binding.setting().key == "frame" ? 1 : 0);
        names.insert(names.end(), {std::string(playerRole), std::string(targetRole)});
    } else {
        names.clear();
    }
    return names;
}

Choices choicesFor(const SettingBinding& binding) {
    const Document& document = binding.document();
    Choices choices;
    for (const Option& option : binding.setting().options) {
        choices.emplace_back(translated(option.label), option.key);
    }
    if (const std::optional<AssetKind> kind = kindOf(binding.setting().refersTo)) {
        // An event that plays a shot cannot do without one.
        if (binding.entry().pattern != "/events/*/shot") {
            choices.emplace_back(SettingBinding::tr("None"), "");
        }
        for (const QString& path : pathsOf(document.library(), *kind)) {
            if (path != document.path()) {
                choices.emplace_back(displayName(path, *document.library().at(path)),
                                     referenceTo(document.path(), path));
            }
        }
    }
    for (const std::string& name : namesFor(binding)) {
        const QString none = binding.setting().refersTo == Reference::Marker ||
                                     binding.setting().refersTo == Reference::Block ||
                                     binding.setting().refersTo >= Reference::Clip
                                 ? SettingBinding::tr("None")
                                 : SettingBinding::tr("Nobody");
        choices.emplace_back(name.empty() ? none : QString::fromStdString(name), name);
    }
    return choices;
}

SettingEditor choiceEditor(const SettingBinding& binding) {
    if (binding.setting().options.size() == 1) {
        return {plainLabel(translated(binding.setting().options.front().label), "quiet"), [](const Json&) {}};
    }
    QComboBox* box = makeComboBox(binding.label());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto shown = std::make_shared<int>();
    QObject::connect(box, &QComboBox::activated, [=](int index) {
        const QVariant stored = box->itemData(index);
        // A name that has been typed in has nothing stored with it.
        const std::string chosen =
            (stored.isValid() ? stored.toString() : box->itemText(index).trimmed()).toStdString();
        box->setCurrentIndex(*shown);
        binding.set(chosen, box);
    });
    if (binding.setting().refersTo == Reference::Role || binding.setting().refersTo >= Reference::Clip) {
        box->setEditable(true);
        box->setCompleter(nullptr);
        box->setFocusPolicy(Qt::StrongFocus);
        abandonOnEscape(*box, [box] { box->setEditText(box->itemText(box->currentIndex())); });
    }
    return {box, [=](const Json& value) {
                const QString stored = QString::fromStdString(*value.text());
                box->clear();
                for (const auto& [label, key] : choicesFor(binding)) {
                    box->addItem(label, QString::fromStdString(key));
                }
                // A reference that leads nowhere is shown as it is written.
                if (box->findData(stored) < 0) {
                    box->addItem(stored, stored);
                }
                box->setCurrentIndex(*shown = box->findData(stored));
            }};
}

/// Steps through a list's rows, whose settings stand beneath it, and adds and removes them.
class RowChooser final : public QWidget {
public:
    explicit RowChooser(SettingBinding binding)
        : m_binding(std::move(binding)), m_place(new ElidedLabel("")),
          m_previous(iconButton("previous", SettingBinding::tr("Previous %1").arg(m_binding.label()))),
          m_next(iconButton("next", SettingBinding::tr("Next %1").arg(m_binding.label()))),
          m_remove(iconButton("remove", SettingBinding::tr("Remove %1").arg(m_binding.label()))) {
        QToolButton* add = iconButton("add", SettingBinding::tr("Add %1").arg(m_binding.label()));
        m_place->setAlignment(Qt::AlignCenter);
        QBoxLayout* row = rowLayout(this, 0);
        for (QToolButton* button : {m_previous, m_next, add, m_remove}) {
            button->setProperty("role", "tight");
            row->addWidget(button);
        }
        row->insertWidget(1, m_place, 1);
        row->insertSpacing(3, 2 * theme::grid);

        connect(m_previous, &QToolButton::clicked, this, [this] { select(current().value_or(1) - 1); });
        connect(m_next, &QToolButton::clicked, this, [this] { select(current() ? current().value_or(0) + 1 : 0); });
        connect(add, &QToolButton::clicked, this, [this, add] {
            m_binding.apply(add->toolTip(), addRow(asset(), list(), current(), m_binding.context()), add);
        });
        connect(m_remove, &QToolButton::clicked, this, [this] {
            m_binding.apply(m_remove->toolTip(), removeRow(asset(), list(), current().value_or(0)), m_remove);
        });
    }

    void refresh() {
        const std::size_t count = rowCountAt(settingsOf(asset()), list());
        const std::optional<std::size_t> row = current();
        const QString unchosen = count == 0 ? SettingBinding::tr("None yet") : SettingBinding::tr("None");
        const std::size_t selected = list() == keysPointer ? m_binding.document().picks().keys.size() : 0;
        const QString place = row ? SettingBinding::tr("%1 of %2").arg(*row + 1).arg(count) : unchosen;
        m_place->setText(selected > 1 ? SettingBinding::tr("%1 selected").arg(selected) : place);
        m_previous->setEnabled(row > 0U);
        m_next->setEnabled(count > (row ? *row + 1 : 0));
        m_remove->setEnabled(row.has_value());
    }

private:
    const Asset& asset() const { return *m_binding.document().asset(); }
    std::string list() const { return m_binding.pointer().value_or(""); }
    void select(std::size_t row) const { m_binding.document().selectRows(list(), {row}); }

    std::optional<std::size_t> current() const { return m_binding.document().shownRow(list()); }

    SettingBinding m_binding;
    QLabel* m_place;
    QToolButton* m_previous;
    QToolButton* m_next;
    QToolButton* m_remove;
};

} // namespace

SettingEditor makeEditor(const SettingBinding& binding) {
    switch (binding.entry().kind) {
    case FieldKind::Flag:
        return flagEditor(binding);
    case FieldKind::Number:
        return numberEditor(binding);
    case FieldKind::Override:
        return overrideEditor(binding);
    case FieldKind::Vector:
        return vectorEditor(binding);
    case FieldKind::Choice:
        return choiceEditor(binding);
    case FieldKind::Words:
        if (binding.setting().refersTo == Reference::Model || binding.setting().refersTo == Reference::Sound) {
            return fileEditor(binding);
        }
        return binding.setting().refersTo == Reference::None ? wordsEditor(binding) : choiceEditor(binding);
    case FieldKind::Group:
    case FieldKind::List:
        break;
    }
    auto* chooser = new RowChooser(binding);
    return {chooser, [chooser](const Json&) { chooser->refresh(); }};
}

} // namespace twoshot
