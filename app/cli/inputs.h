#pragma once

#include "core/fight/take.h"
#include "io/project/models.h"
#include "io/project/project.h"

namespace twoshot {

/// The assets that a command was given. Each problem is printed once, and an error throws Stop.
class Inputs {
public:
    /// Reads a file, with those that it names. It must be of one of `kinds`.
    QString read(const QString& file, std::initializer_list<AssetKind> kinds);

    LoadedRig rig(const QString& file);
    Preset preset(const QString& file);

    /// A fight as it is, or a shot on the default stage.
    Staging staging(const QString& file);

    std::string nameOf(const QString& file) const;
    /// Reads every model that the project's fights name, and gives all that is wrong.
    Problems problems();
    Project& project() { return m_project; }

private:
    Project m_project;
    FindModel m_findModel = readingModels();
    QStringList m_printed;
};

} // namespace twoshot
