#include "widgets/audit/rule_dialogs.h"

#include "io/project/problem.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/controls/number_field.h"
#include "widgets/look/theme.h"
#include "widgets/panel/labelled_row.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace twoshot {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(RuleDialogs)
};

/// Returns the button that accepts.
QPushButton* layOut(QDialog& dialog, const QString& explanation, QLayout* content) {
    QLabel* label = plainLabel(explanation, "quiet");
    label->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QBoxLayout* column = columnLayout(&dialog, 3 * theme::grid, QMargins() + 4 * theme::grid);
    column->addWidget(label);
    column->addLayout(content);
    column->addWidget(buttons);
    return buttons->button(QDialogButtonBox::Ok);
}

LabelledRow* rowFor(const Setting& setting, Thresholds& thresholds) {
    Thresholds defaults;
    const double defaultValue = *std::get<double*>(setting.field(&defaults));
    double* number = std::get<double*>(setting.field(&thresholds));
    auto* field = new NumberField(setting.unit, setting.range);
    auto* row = new LabelledRow(setting, translated(setting.label));
    field->setObjectName(QString::fromUtf8(setting.key));
    row->setEditor(field);
    row->setLabelWidth(36 * theme::grid);

    const auto set = [=, range = setting.range](double value) {
        *number = range.clamped(value);
        field->setValue(*number);
        row->setChanged(*number != defaultValue);
    };
    for (const auto change : {&NumberField::typed, &NumberField::stepped, &NumberField::dragged}) {
        QObject::connect(field, change, row, set);
    }
    QObject::connect(field, &NumberField::refused, row, [field](const QString& reason) { showRefusal(reason, field); });
    QObject::connect(row, &LabelledRow::resetRequested, row, [=] { set(defaultValue); });
    set(*number);
    return row;
}

} // namespace

std::optional<Thresholds> askForThresholds(QWidget* parent, Thresholds thresholds) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Audit Thresholds"));
    dialog.setMinimumWidth(150 * theme::grid);
    const std::span<const Setting> settings = tableOf(TableTag<Thresholds>{}).settings;
    const int rows = static_cast<int>(settings.size() + 1) / 2;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    int index = 0;
    for (const Setting& setting : settings) {
        grid->addWidget(rowFor(setting, thresholds), index % rows, index / rows);
        ++index;
    }
    layOut(dialog, Words::tr("These are saved with the project, and the command line uses them too."), grid)
        ->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(thresholds) : std::nullopt;
}

std::optional<Waiver> askForWaiver(QWidget* parent, Waiver waiver) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Words::tr("Waive %1").arg(translated(optionOf(waiver.rule).label)));
    dialog.setMinimumWidth(110 * theme::grid);
    auto* reason = new QLineEdit;
    reason->setAccessibleName(Words::tr("Reason"));
    reason->setPlaceholderText(Words::tr("Why this is acceptable"));
    auto* everywhere = new QCheckBox(Words::tr("In every fight"));
    everywhere->setProperty("role", "labelled");
    QBoxLayout* fields = columnLayout(nullptr, 2 * theme::grid);
    fields->addWidget(reason);
    fields->addWidget(everywhere);

    const QString effect =
        waiver.fight.empty()
            ? Words::tr("This rule will no longer fail this fight.")
            : Words::tr("This rule will no longer fail this asset in %1, or in any fight if you tick the box.")
                  .arg(QString::fromStdString(waiver.fight));
    QPushButton* accept = layOut(dialog, effect + ' ' + Words::tr("The reason is saved with the project."), fields);
    everywhere->setHidden(waiver.fight.empty());
    accept->setEnabled(false);
    QObject::connect(reason, &QLineEdit::textChanged, accept,
                     [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    waiver.reason = reason->text().trimmed().toStdString();
    waiver.fight = everywhere->isChecked() ? std::string() : waiver.fight;
    return waiver;
}

} // namespace twoshot
