#pragma once

#include "core/assets/project_settings.h"
#include "io/project/models.h"

namespace twoshot {

struct ExportJob {
    const Project& project;
    /// The project's assets, as edited.
    const Library& library;
    /// It must read a model that has not been read yet.
    FindModel findModel;
    ExportChoice choice;

    QString asset() const { return QString::fromStdString(choice.asset); }
    QString fight() const { return QString::fromStdString(choice.fight); }
    QString destination() const { return project.fileOf(QString::fromStdString(choice.destination)); }
};

struct ExportResult {
    /// With an error among them the export failed. Their paths are the file system's.
    Problems problems = {};
    /// What was written, and then what was dropped: a sentence each.
    QStringList notes = {};
};

/// Nothing is written unless every asset that the export uses is valid.
ExportResult runExport(const ExportJob& job);

/// The endings that a format's file may have, the usual one first. An engine's folder has none.
QStringList suffixesOf(ExportTarget target);
bool fitsTheFormat(const QString& destination, ExportTarget target);

} // namespace twoshot
