#pragma once

#include "core/model/stage_model.h"

namespace twoshot {

/// A model's rigid triangles, to sweep against from any number of threads. Null when it has none.
/// Bullet's tree finds those near a sweep. Each is then tested exactly, which is several times faster than Bullet's own
/// sphere cast and also reports a sphere that starts in contact.
std::shared_ptr<const Obstacles> solidOf(const StageModel& model);

} // namespace twoshot
