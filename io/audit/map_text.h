#pragma once

#include "core/audit/level_map.h"

#include <QString>

namespace twoshot {

// A level's map in words and as JSON.

/// Such as "96.4%". It never rounds up to a hundred.
QString percentText(double share);
QString headlineOf(const LevelMap& map);

QString mapText(const LevelMap& map);
QByteArray mapJson(const LevelMap& map);

} // namespace twoshot
