#pragma once

#include "core/assets/audit_settings.h"

class QWidget;

namespace twoshot {

// Each gives nothing when it is cancelled.

std::optional<Thresholds> askForThresholds(QWidget* parent, Thresholds thresholds);

/// Asks for the reason, and whether the waiver holds in the one fight or in all.
std::optional<Waiver> askForWaiver(QWidget* parent, Waiver waiver);

} // namespace twoshot
