#pragma once

#include <cstdint>

namespace twoshot {

/// How much of a 3D file to read.
enum class ModelContents : std::uint8_t { Everything, Cameras };

} // namespace twoshot
