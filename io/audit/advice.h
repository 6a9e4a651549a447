#pragma once

#include "io/audit/audit_run.h"

namespace twoshot {

/// Plays each finding's fight again with one setting changed at a time, and gives it the first change that helps. Then
/// it groups the entries by cause. The result is the same on any number of threads.
void advise(AuditReport& report, const AuditPlan& plan, const Library& library, const AuditOptions& options);

} // namespace twoshot
