#pragma once

#include "core/fight/preview/take.h"
#include "io/project/models.h"
#include "io/project/project.h"
#include "io/sound/soundtrack.h"

namespace twoshot {

/// The assets that a command was given. Each problem is printed once, and an error throws Stop.
class Inputs {
public:
    /// Reads a file, with those that it names. It must be of one of `kinds`.
    QString read(const QString& file, std::initializer_list<AssetKind> kinds);

    LoadedRig rig(const QString& file);
    Preset preset(const QString& file);

    /// A fight as it is, or a shot in the fight at `stage`. An empty one is the default stage.
    Staging staging(const QString& file, const QString& stage);
    /// For a take of that staging.
    Soundtrack soundtrack(const QString& file, const Take& take) const;

    std::string nameOf(const QString& file) const;
    /// Reads every model that the project's fights name, and returns all that is wrong.
    Problems problems();
    Project& project() { return m_project; }
    const FindModel& findModel() const { return m_findModel; }

private:
    Project m_project;
    /// As it was last staged.
    Library m_library;
    FindModel m_findModel = readingModels();
    QStringList m_printed;
};

/// The file of the fight that the editor would show a shot in. It is empty for a fight, and for a shot that none plays.
QString fightThatShows(const QString& file);
/// The file of the rig that the editor would show a preset with. It is empty if there is none.
QString rigFileBeside(const QString& file);
/// What an option gives as a file, where "none" is empty.
QString fileUnlessNone(const QString& given);

} // namespace twoshot
