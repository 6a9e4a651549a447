#pragma once

#include "io/export/godot/demo_cast.h"
#include "io/export/godot/resources.h"

#include <QDir>

namespace twoshot {

/// Where a Godot project keeps the add-on.
inline const QString godotAddOnFolder = QStringLiteral("addons/twoshot");

/// All of a demo but the add-on. The staging is of the cast's fight, and `finisher` is a path in the add-on.
Files demoGameOf(const Staging& staging, const DemoCast& cast, const GodotSetup& setup, const QString& finisher);

/// Godot's editor lists a project's classes and extensions when it first opens it. With those lists written for it, the
/// demo also runs straight from the command line. They are left alone once they are there.
void prepareForFirstRun(const QDir& project);

} // namespace twoshot
