#include "io/import/reader/fbx/record.h"

#include <algorithm>
#include <cmath>

namespace twoshot {

FbxField FbxField::ofNumber(double value) {
    constexpr double largestWhole = 9e18;
    return std::isfinite(value)
               ? FbxField{{}, static_cast<std::int64_t>(std::clamp(value, -largestWhole, largestWhole)), value}
               : FbxField{};
}

const FbxRecord& FbxRecord::operator[](std::string_view child) const {
    static const FbxRecord none;
    const auto found = std::ranges::find(children, child, &FbxRecord::name);
    return found == children.end() ? none : *found;
}

bool isBulkRecord(std::string_view name) {
    return name == "Geometry" || name == "Video" || name == "Pose" || name == "Indexes" || name == "Weights";
}

} // namespace twoshot
