#pragma once

#include "core/settings/setting.h"

namespace twoshot {

/// Reads what someone typed into a number field: a decimal point or comma, sums with + - * / and brackets, and units,
/// as in `3,5 m + 20` or `1s + 8f`. Empty when it is not that, or when it is as ambiguous as `1,000`.
std::optional<double> readTypedNumber(std::string_view text, Unit unit, double framesPerSecond = 30);

/// How much one pixel of dragging changes a number. A notch of the wheel is ten times that.
double dragStepOf(Unit unit);

/// How many decimals a field shows.
int shownDecimalsOf(Unit unit, const Range& range = {});

} // namespace twoshot
