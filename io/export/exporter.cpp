#include "io/export/exporter.h"

#include "io/export/gltf.h"
#include "io/project/files.h"

#include <QStringList>

namespace twoshot {

bool Exporter::accepts(const QString& path) const {
    return std::ranges::any_of(suffixes,
                               [&](QLatin1String suffix) { return path.endsWith(suffix, Qt::CaseInsensitive); });
}

QString Exporter::suffixList() const {
    return QStringList(suffixes.begin(), suffixes.end()).join(", ");
}

std::optional<Problem> Exporter::write(const ExportJob& job) const {
    std::optional<Issue> error =
        accepts(job.path)
            ? writeFile(job.path, encode(job))
            : errorAt("", uiText("Export", "the file's name must end in one of: %1"), {suffixList().toStdString()});
    return error ? std::optional(Problem{job.path, std::move(*error)}) : std::nullopt;
}

std::span<const Exporter> exporters() {
    static constexpr std::array gltfSuffixes{QLatin1String(".gltf"), QLatin1String(".glb")};
    static constexpr std::array all{
        Exporter{
            QLatin1String("gltf"), gltfSuffixes,
            uiText("Export", "glTF has no focus distance, and a zoom needs a reader that knows KHR_animation_pointer."),
            encodeGltf},
    };
    return all;
}

const Exporter* exporterFor(const QString& key) {
    const auto found = std::ranges::find(exporters(), key.toLower(), &Exporter::key);
    return found == exporters().end() ? nullptr : &*found;
}

} // namespace twoshot
