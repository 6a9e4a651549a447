#pragma once

#include "core/settings/setting.h"

#include <QStringList>

class QWidget;

namespace twoshot {

struct NumberQuestion {
    QString title;
    QString explanation;
    Unit unit;
    Range range;
    double value;
    /// Each accepts the number. Enter presses the first.
    QStringList buttons;
};

struct NumberAnswer {
    double value;
    qsizetype button;
};

/// Empty when it is cancelled.
std::optional<NumberAnswer> askForNumber(QWidget* parent, const NumberQuestion& question);

} // namespace twoshot
