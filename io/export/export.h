#pragma once

#include "core/assets/project_settings.h"
#include "io/project/output_guard.h"

namespace twoshot {

struct ExportJob {
    const Project& project;
    /// The project's assets, as edited.
    const Library& library;
    /// It must read a model that has not been read yet.
    FindModel findModel;
    ExportChoice choice;
    /// Whether it may replace an asset, or give a name that the game already uses to a different asset.
    bool isForced = false;
    /// With no asset chosen: the folder of the project to export. Empty means all of it.
    QString folder = {};
    /// The user has agreed to replace a file that Twoshot did not make.
    bool mayReplaceForeignFile = false;
    /// For an export that nobody asked for: a file that has been changed in the game is left as it is.
    bool keepsChanges = false;

    /// The same job, on other assets.
    ExportJob with(const Library& assets) const {
        return {project, assets, findModel, choice, isForced, folder, mayReplaceForeignFile, keepsChanges};
    }

    QString asset() const { return QString::fromStdString(choice.asset); }
    bool isWholeProject() const { return choice.asset.empty() && folder.isEmpty(); }
    /// Whether a path is in the folder or the project that is being exported. It is false when one asset is.
    bool covers(const QString& path) const {
        return isWholeProject() || (!folder.isEmpty() && path.startsWith(folder + '/'));
    }
    /// Empty unless one was chosen.
    QString fight() const { return choice.fight == noFile ? QString() : QString::fromStdString(choice.fight); }
    QString destination() const { return project.fileOf(QString::fromStdString(choice.destination)); }
};

struct ExportResult {
    /// With an error among them the export failed. Their paths are the file system's.
    Problems problems = {};
    /// What was written, and then what was dropped: a sentence each.
    QStringList notes = {};
    /// If --force would overcome every error, the names that it would give to different assets.
    QStringList forcing = {};
    /// The files that `keepsChanges` left as they were.
    QStringList kept = {};
};

/// Nothing is written unless every asset that the export uses is valid.
ExportResult runExport(const ExportJob& job);

/// Where an export for an engine puts its plug-in, which for a demo is within the destination.
QString plugInFolderOf(const ExportChoice& choice, const Project& project);

/// It keeps safe the job's project, as it is on disk and as edited.
OutputGuard guardOf(const ExportJob& job, bool replacesAssets);

/// The endings that a format's file may have, the usual one first. An engine's folder has none.
QStringList suffixesOf(ExportTarget target);
bool fitsFormat(const QString& destination, ExportTarget target);

} // namespace twoshot
