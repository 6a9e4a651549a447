#include "widgets/controls/number_prompt.h"

#include "core/editing/settings/number_entry.h"
#include "widgets/controls/inputs.h"
#include "widgets/controls/labels.h"
#include "widgets/controls/layouts.h"
#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace twoshot {

std::optional<NumberAnswer> askForNumber(QWidget* parent, const NumberQuestion& question) {
    QDialog dialog(parent);
    dialog.setWindowTitle(question.title);
    QLabel* explanation = plainLabel(question.explanation);
    explanation->setWordWrap(true);
    explanation->setFixedWidth(80 * theme::grid);
    auto* field = new QLineEdit(QString::fromStdString(quantityText(question.value, question.unit)));
    field->setAccessibleName(question.title);
    field->selectAll();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    std::optional<NumberAnswer> answer;
    for (qsizetype i = 0; i < question.buttons.size(); ++i) {
        QPushButton* button = buttons->addButton(question.buttons[i], QDialogButtonBox::AcceptRole);
        button->setDefault(i == 0);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, i] {
            const std::optional<double> value =
                readTypedNumber(field->text().toStdString(), question.unit, typedFrameRateIn(dialog));
            if (value && question.range.contains(*value)) {
                answer = {*value, i};
                dialog.accept();
                return;
            }
            const auto bound = [&](double end) { return QString::fromStdString(quantityText(end, question.unit)); };
            showRefusal(QCoreApplication::translate("NumberPrompt", "Type a number from %1 to %2")
                            .arg(bound(question.range.min), bound(question.range.max)),
                        field);
        });
    }
    QBoxLayout* column = columnLayout(&dialog, 3 * theme::grid, QMargins() + 4 * theme::grid);
    column->addWidget(explanation);
    column->addWidget(field);
    column->addWidget(buttons);
    dialog.exec();
    return answer;
}

} // namespace twoshot
