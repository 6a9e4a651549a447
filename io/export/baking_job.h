#pragma once

#include "core/fight/baking.h"
#include "io/export/export.h"

namespace twoshot {

/// The camera of a fight, or of a shot in the job's fight or on the default stage.
BakedCamera bakeAsset(const ExportJob& job, const QString& path);

/// What the target's file cannot hold of that camera, and what no baked file can.
QStringList droppedFrom(const BakedCamera& camera, const Asset& asset, ExportTarget target);

} // namespace twoshot
