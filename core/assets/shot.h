#pragma once

#include "core/base/curve.h"
#include "core/base/issue.h"
#include "core/settings/field.h"

namespace twoshot {

struct ShotKey {
    double time = 0;
    Vec3 position{0};
    Rotation rotation = {};
    double fieldOfView = 90;
    double focusDistance = 300;
    Interpolation interpolation = Interpolation::Smooth;
    UnknownKeys unknownKeys = {};

    bool operator==(const ShotKey&) const = default;
};

/// Keys that briefly replace the gameplay camera. A valid shot has two or more, in rising time from 0.
struct Shot {
    std::string name = {};
    double frameRate = 30;
    std::vector<ShotKey> keys = {};
    UnknownKeys unknownKeys = {};

    bool operator==(const Shot&) const = default;
};

inline double durationOf(const Shot& shot) {
    return shot.keys.empty() ? 0 : shot.keys.back().time;
}

const Table& tableOf(TableTag<Rotation>);
const Table& tableOf(TableTag<ShotKey>);
const Table& tableOf(TableTag<Shot>);

void checkRules(const Shot& shot, Issues& issues);

} // namespace twoshot
