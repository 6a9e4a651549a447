#pragma once

#include "core/fight/preview/take.h"

// The rows that `solve` and `play` print. Scripts depend on them: columns may only be added, at the end.
namespace twoshot {

constexpr std::string_view solveHeader = "x,y,z,pitch,yaw,roll,fov,arm,gave";
constexpr std::string_view playHeader =
    "time,x,y,z,pitch,yaw,roll,fov,focus,arm,target,preset,gave,fade,letterbox,screenFade,markers";

std::string solveRow(const Frame& frame);
std::string playRow(const Fight& fight, double time, const Frame& frame);

} // namespace twoshot
