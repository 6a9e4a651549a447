#pragma once

#include "core/editing/settings/setting_edits.h"

#include <algorithm>

namespace twoshot {

/// Half way to the next row, or a second later if that is sooner.
inline double timeAfter(double time, const double* next) {
    return next && *next > time ? std::min((time + *next) / 2, time + 1) : time + 1;
}

/// The row to put into `rows` at `place`: like the one before it, and as different as the rules need.
Json newRow(const Asset& asset, std::string_view list, const Json::Array& rows, std::size_t place,
            const EditContext& context);

} // namespace twoshot
