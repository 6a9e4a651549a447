#pragma once

#include "core/fight/take.h"
#include "io/project/problem.h"

#include <span>

namespace twoshot {

struct ExportJob {
    /// Its frame rate and aspect are the export's.
    Take& take;
    /// What to call the camera.
    std::string name;
    QString path;
};

/// One format that a camera can be baked into.
struct Exporter {
    /// As `--to` takes it.
    QLatin1String key;
    /// The file endings that it writes, the usual one first.
    std::span<const QLatin1String> suffixes;
    /// What the format cannot hold.
    Text drops;
    QByteArray (*encode)(const ExportJob& job);

    bool accepts(const QString& path) const;
    QString suffixList() const;

    /// Writes the job's file, or says why it could not.
    std::optional<Problem> write(const ExportJob& job) const;
};

std::span<const Exporter> exporters();

/// Null when there is none.
const Exporter* exporterFor(const QString& key);

} // namespace twoshot
