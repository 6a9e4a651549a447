#pragma once

#include "core/fight/preview/baking.h"
#include "io/export/export.h"

namespace twoshot {

/// The fight that the job bakes a shot in. It is empty for the default stage.
QString stageOf(const ExportJob& job, const QString& shot);

struct Baking {
    /// Present unless one of the problems is an error.
    std::optional<BakedCamera> camera = {};
    Problems problems = {};
    /// Where, at what rate and for what shape, as the end of a sentence.
    QString conditions = {};
    /// What the target's file cannot hold of that camera, and what no baked file can.
    QStringList dropped = {};
};

/// The camera of a fight or a shot. One that is too long, or that cannot be solved, is refused.
Baking bakeAsset(const ExportJob& job, const QString& path);

} // namespace twoshot
