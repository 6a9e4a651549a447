#pragma once

#include "core/base/issue.h"
#include "core/model/stage_model.h"

#include <QString>

#include <functional>
#include <variant>

namespace twoshot {

struct ReadLimits {
    int seconds = 120;
    int megabytes = 4096;
};

/// Called several times a second with a fraction from 0 to 1. It returns false to cancel.
using ReadProgress = std::function<bool(double)>;

struct ReadModel {
    /// Null after an error.
    std::shared_ptr<const StageModel> model = {};
    /// They have no pointer, and do not name the file.
    Issues issues = {};
};

/// Reads a 3D file in a child process, and waits for it. It may be called from any thread.
ReadModel readModel(const QString& file, const ReadProgress& progress = {}, const ReadLimits& limits = {});

/// The same, for only its cameras and what moves them. The model's notes are left to the caller.
std::variant<Model, Issue> readCamerasIn(const QString& file, const ReadProgress& progress = {});

} // namespace twoshot
