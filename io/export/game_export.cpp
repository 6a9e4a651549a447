#include "io/export/game_export.h"

#include "core/assets/asset_text.h"
#include "core/fight/asset_source.h"
#include "core/trace/tracing.h"
#include "io/export/baked/formats.h"
#include "io/export/baking_job.h"
#include "io/export/game_assets.h"
#include "io/export/plug_in.h"
#include "io/project/files.h"

#include <QCoreApplication>
#include <QDir>

namespace twoshot {
namespace {

/// Makes every file before it writes any.
class GameExport {
    Q_DECLARE_TR_FUNCTIONS(GameExport)

public:
    explicit GameExport(const ExportJob& job) : m_job(job), m_assets(job.library), m_folder(job.destination()) {}

    ExportResult run() {
        PlugIn plugIn = plugInFor(m_job.choice.to);
        m_files = std::move(plugIn.files);
        for (const QString& path : subjects()) {
            addAsset(path);
        }
        const std::set<QString> traced = m_job.choice.traces ? fightsTracedBy(m_job) : std::set<QString>();
        std::ranges::for_each(traced, [this](const QString& fight) { addTrace(fight); });
        const QStringList leftovers = addTheList();
        checkTheFolder(plugIn.hallmark);
        write();
        if (hasErrors(m_problems)) {
            return {m_problems};
        }

        QStringList notes{tr("Wrote %1. Assets: %2. Baked cameras: %3. Traces: %4. Its README.md says what to do next.")
                              .arg(QDir::toNativeSeparators(m_folder.path()), QString::number(m_names.size()),
                                   QString::number(m_bakedCount), QString::number(traced.size()))};
        m_dropped.removeDuplicates();
        if (!m_dropped.isEmpty()) {
            notes.append(
                tr("The assets lost nothing. The baked copies in shots dropped: %1.").arg(m_dropped.join("; ")));
        }
        if (!m_renamed.isEmpty()) {
            notes.append(tr("The game knows these by other names: %1.").arg(m_renamed.join("; ")));
        }
        if (!m_needingALevel.isEmpty()) {
            notes.append(tr("These traces agree only in a game that has the fight's level: %1.")
                             .arg(m_needingALevel.join(", ")));
        }
        for (const QString& system : std::as_const(plugIn.missingSystems)) {
            notes.append(
                tr("It has no libraries for %1, since this Twoshot has none; the README says how to build them.")
                    .arg(system));
        }
        if (m_job.asset().isEmpty() && !leftovers.isEmpty()) {
            notes.append(tr("Left from an earlier export, and not in this one: %1.").arg(leftovers.join(", ")));
        }
        return {m_problems, notes};
    }

private:
    std::set<QString> subjects() const {
        std::set<QString> paths = withAllTheyName(m_job.library, {m_job.asset()});
        if (m_job.asset().isEmpty()) {
            paths.clear();
            std::ranges::transform(m_job.library, std::inserter(paths, paths.end()), &Library::value_type::first);
        }
        return paths;
    }

    QString stemOf(const QString& path) const {
        return QString::fromStdString(m_assets.nameOf(path))
            .chopped(std::ssize(namesOf(kindOf(*m_job.library.at(path))).fileSuffix));
    }

    /// A fight never reaches the game, but its camera is baked when it is what was asked for.
    void addAsset(const QString& path) {
        const AssetKind kind = kindOf(*m_job.library.at(path));
        if (kind != AssetKind::Fight) {
            m_names.append(QString::fromStdString(m_assets.nameOf(path)));
            m_files["assets/" + m_names.back()] = QByteArray::fromStdString(assetText(*m_assets.asset(path)));
            if (m_names.back() != QFileInfo(path).fileName()) {
                m_renamed.append(tr("%1 as %2").arg(path, m_names.back()));
            }
        }
        if (kind == AssetKind::Shot || (kind == AssetKind::Fight && path == m_job.asset())) {
            addBaked(path, stemOf(path) + (kind == AssetKind::Fight ? ".fight" : ""));
        }
    }

    void addBaked(const QString& path, const QString& stem) {
        const BakedCamera camera = bakeAsset(m_job, path);
        m_dropped += droppedFrom(camera, *m_job.library.at(path), m_job.choice.to);
        ++m_bakedCount;
        if (m_job.choice.to == ExportTarget::Unreal) {
            m_files["shots/" + stem + ".py"] = encodeSequencerScript(camera);
        } else if (m_job.choice.to == ExportTarget::Unity) {
            m_files["shots/" + stem + ".fbx"] = encodeFbx(camera, Encoding::Text);
        } else {
            m_files["shots/" + stem + ".tscn"] = encodeGodotScene(camera, GodotVersion::Four);
            m_files["shots/godot3/" + stem + ".tscn"] = encodeGodotScene(camera, GodotVersion::Three);
            // Or Godot 4 would offer to convert them.
            m_files["shots/godot3/.gdignore"] = {};
        }
    }

    void addTrace(const QString& fight) {
        NamedAssets named;
        for (const QString& path : withAllTheyName(m_job.library, {fight})) {
            if (path != fight) {
                named[m_assets.nameOf(path)] = m_assets.asset(path);
            }
        }
        Staging staging = sourceOf(named).staging({}, sharedAs<Fight>(m_assets.asset(fight)));
        addModels(staging, m_job.project, fight, m_job.findModel);
        Take take(std::move(staging), previewFrameRate, m_job.choice.aspect);
        const std::string text = traceText(traceOf(take, named));
        if (text.size() > largestFileBytes) {
            m_problems.push_back(
                {m_job.project.fileOf(fight),
                 errorAt(
                     "/duration",
                     uiText("Export", "its trace would be over 128 MB; shorten the fight, or export without traces"))});
        }
        if (!take.fight().level.path.empty()) {
            m_needingALevel.append(stemOf(fight));
        }
        m_files["traces/" + stemOf(fight) + QString::fromUtf8(traceSuffix)] = QByteArray::fromStdString(text);
    }

    /// The plug-ins load what it lists. It keeps what earlier exports left, and gives their names.
    QStringList addTheList() {
        QStringList leftovers =
            QString::fromUtf8(readFile(m_folder.filePath(listPath())).bytes).split('\n', Qt::SkipEmptyParts);
        std::ranges::transform(leftovers, leftovers.begin(), [](const QString& name) { return name.trimmed(); });
        const QStringList present = QDir(m_folder.filePath("assets")).entryList(QDir::Files);
        leftovers.removeIf([&](const QString& name) {
            return m_names.contains(name, Qt::CaseInsensitive) || !present.contains(name);
        });
        QStringList all = m_names + leftovers;
        all.sort();
        m_files[listPath()] = (all.join('\n') + '\n').toUtf8();
        return leftovers;
    }

    static QString listPath() { return "assets/" + exportListName; }

    void checkTheFolder(const QString& hallmark) {
        const auto refuse = [this](const QString& path, Text reason) {
            m_problems.push_back({path, errorAt("", reason)});
        };
        const QString assets = QFileInfo(m_folder.filePath("assets")).canonicalFilePath() + '/';
        const bool holdsTheProject =
            m_folder.exists("assets") && std::ranges::any_of(m_job.library, [&](const auto& entry) {
                return QFileInfo(m_job.project.fileOf(entry.first)).canonicalFilePath().startsWith(assets);
            });
        if (holdsTheProject || (m_folder.exists() && m_folder == QDir(m_job.project.folder()))) {
            refuse(m_folder.path(),
                   uiText("Export", "the project itself is here; choose a folder of the plug-in's own"));
        } else if (m_folder.exists(listPath())) {
            if (!m_folder.exists(hallmark)) {
                refuse(m_folder.path(),
                       uiText("Export", "this holds an export for another engine; choose another folder"));
            }
        } else {
            for (const auto& [path, bytes] : m_files) {
                if (m_folder.exists(path) && readFile(m_folder.filePath(path)).bytes != bytes) {
                    refuse(
                        m_folder.filePath(path),
                        uiText(
                            "Export",
                            "this would be replaced, and is not from an export; choose a folder of the plug-in's own"));
                }
            }
        }
        if (!hasErrors(m_problems) && !QDir().mkpath(m_folder.path())) {
            refuse(m_folder.path(), uiText("Export", "this folder cannot be made"));
        }
    }

    /// A file that is as it should be is left alone, so that the engine does not build or import it again.
    void write() {
        for (auto file = m_files.begin(); file != m_files.end() && !hasErrors(m_problems); ++file) {
            const QString path = m_folder.filePath(file->first);
            if (const FileContent there = readFile(path); there.error || there.bytes != file->second) {
                QDir().mkpath(QFileInfo(path).path());
                if (const std::optional<Issue> error = writeFile(path, file->second)) {
                    m_problems.push_back({path, *error});
                }
            }
        }
    }

    const ExportJob& m_job;
    GameAssets m_assets;
    QDir m_folder;
    Files m_files;
    QStringList m_names;
    int m_bakedCount = 0;
    QStringList m_dropped;
    QStringList m_renamed;
    QStringList m_needingALevel;
    Problems m_problems;
};

} // namespace

std::set<QString> fightsTracedBy(const ExportJob& job) {
    std::set<QString> fights;
    for (const QString& fight : pathsOf(job.library, AssetKind::Fight)) {
        if (job.asset().isEmpty() || fight == job.fight() ||
            withAllTheyName(job.library, {fight}).contains(job.asset())) {
            fights.insert(fight);
        }
    }
    return fights;
}

ExportResult exportForAGame(const ExportJob& job) {
    return GameExport(job).run();
}

} // namespace twoshot
