#include "io/export/game_export.h"

#include "core/assets/asset_text.h"
#include "core/fight/replay/asset_source.h"
#include "core/fight/replay/setup.h"
#include "core/trace/tracing.h"
#include "io/export/baked/formats.h"
#include "io/export/baking_job.h"
#include "io/export/export_folder.h"
#include "io/export/godot/demo_game.h"
#include "io/export/plug_in.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"

#include <QCoreApplication>
#include <QTemporaryFile>

namespace twoshot {
namespace {

/// The names that the game already uses. With --force, an asset that is exported alone takes a name that is ambiguous.
KnownNames knownNamesOf(const ExportJob& job, const ExportRecord& record) {
    KnownNames known = record.namesFor(job.project, job.library);
    const GameAssets assets(job.library, known);
    for (const auto& [name, bearers] : assets.ambiguousNames()) {
        known[name] = job.isForced && bearers.contains(job.asset()) ? job.asset() : known[name];
    }
    return known;
}

/// Makes every file before it writes any.
class GameExport {
    Q_DECLARE_TR_FUNCTIONS(GameExport)

public:
    /// With a cast, the job's library is the cast's, and a demo game is written round the plug-in.
    GameExport(const ExportJob& job, const DemoCast* cast)
        : m_job(job), m_cast(cast), m_place(plugInFolderOf(job.choice, job.project)), m_folder(job, m_place),
          m_known(knownNamesOf(job, m_folder.record())), m_assets(job.library, m_known), m_subjects(subjectsOf(job)),
          m_traced(fightsTracedBy(job)) {
        if (cast) {
            m_subjects.merge(withAllTheyName(job.library, {cast->finisher}));
        }
    }

    ExportResult run() {
        checkAmbiguousNames();
        checkMovedAssets();
        std::ranges::for_each(m_traced, [this](const QString& fight) { trace(fight, Tracing::Estimate); });
        if (hasErrors(m_problems)) {
            return {m_problems, {}, m_forcing.size() == std::ssize(m_problems) ? m_forcing : QStringList()};
        }
        const PlugIn plugIn = plugInFor(m_job.choice.to);
        for (const auto& [path, bytes] : plugIn.files) {
            m_folder.add(path, bytes);
        }
        std::ranges::for_each(m_subjects, [this](const QString& path) { addAsset(path); });
        std::ranges::for_each(m_traced, [this](const QString& fight) { trace(fight, Tracing::Write); });
        reviewRest();
        ExportResult result = hasErrors(m_problems) ? ExportResult{} : write(plugIn);
        result.problems.insert(result.problems.begin(), m_problems.begin(), m_problems.end());
        result.notes = hasErrors(result.problems) ? QStringList() : notesOf(plugIn) + result.notes;
        return result;
    }

private:
    enum class Tracing : std::uint8_t { Estimate, Write };

    /// Checks both folders before it touches either.
    ExportResult write(const PlugIn& plugIn) {
        std::optional<ExportFolder> game;
        if (m_cast) {
            addDemo(game.emplace(m_job, m_job.destination()));
            if (const ExportResult& checked = game->prepareAsGame(); hasErrors(checked.problems)) {
                return checked;
            }
        }
        ExportResult result = m_folder.prepareAsPlugIn(plugIn.markerFiles);
        result = hasErrors(result.problems) ? result : m_folder.commit();
        if (game && !hasErrors(result.problems)) {
            const ExportResult& written = game->commit();
            result.problems.insert(result.problems.end(), written.problems.begin(), written.problems.end());
            result.notes += written.notes;
            result.kept += written.kept;
            prepareForFirstRun(m_job.destination());
        }
        return result;
    }

    void addDemo(ExportFolder& game) const {
        const QString fight = m_job.asset();
        Staging staging = stagingOf(m_job.library, fight);
        addModels(staging, m_job.project, fight, m_job.findModel);
        const GodotSetup setup = godotSetupOf(std::get<Fight>(*m_assets.asset(fight)), stemOf(fight));
        const QString finisher = godotResourcePath(m_assets.nameOf(m_cast->finisher), AssetKind::Shot);
        game.retire("demo");
        for (const auto& [path, bytes] : demoGameOf(staging, *m_cast, setup, finisher)) {
            game.add(path, bytes, "demo");
        }
    }

    QString stemOf(const QString& path) const {
        return QString::fromStdString(m_assets.nameOf(path))
            .chopped(std::ssize(namesOf(kindOf(*m_job.library.at(path))).fileSuffix));
    }

    QByteArray textOf(const QString& path) const { return QByteArray::fromStdString(assetText(*m_assets.asset(path))); }

    void checkAmbiguousNames() {
        for (const auto& [name, bearers] : m_assets.ambiguousNames()) {
            if (reachesGame(kindOfPath(QString::fromStdString(name)).value_or(AssetKind::LockOn)) &&
                std::ranges::any_of(bearers, [this](const QString& path) { return m_subjects.contains(path); })) {
                m_problems.push_back(
                    {m_place + "/assets/" + QString::fromStdString(name),
                     errorAt("",
                             uiText("Export", "this could be any of %1; rename the others, or export the one that "
                                              "the game means by itself, with --force"),
                             {bearers.join(", ").toStdString()})});
                m_forcing +=
                    bearers.contains(m_job.asset()) ? QStringList{QString::fromStdString(name)} : QStringList();
            }
        }
    }

    /// A file that has the name of one that has gone is taken to be that asset, moved, if it is also called the same.
    void checkMovedAssets() {
        for (const auto& [name, known] : m_known) {
            const QString path = m_assets.pathOf(name);
            if (known.isEmpty() || path == known || !m_subjects.contains(path) || m_job.isForced) {
                continue;
            }
            const std::optional<Asset> old = parseAsset(gamesTextOf(name).toStdString()).asset;
            if (old && nameOf(*old) != nameOf(*m_job.library.at(path))) {
                m_problems.push_back({m_job.project.fileOf(path),
                                      errorAt("",
                                              uiText("Export", "the game knows %1 by this name; rename one of the two, "
                                                               "or replace it on purpose with --force"),
                                              {known.toStdString()})});
                m_forcing.append(QString::fromStdString(name));
            }
        }
    }

    /// A fight reaches the game only as its setup. Its camera is baked once it has been asked for by itself.
    void addAsset(const QString& path) {
        const AssetKind kind = kindOf(*m_job.library.at(path));
        const std::string& name = m_assets.nameOf(path);
        m_folder.renew(name, path);
        if (reachesGame(kind)) {
            ++m_assetCount;
            m_folder.add("assets/" + QString::fromStdString(name), textOf(path), name);
            if (m_job.choice.to == ExportTarget::Godot) {
                m_folder.add(godotResourcePath(name, kind), godotResource(name, kind), name);
            }
            if (name != QFileInfo(path).fileName().toStdString()) {
                m_renamed.append(tr("%1 as %2").arg(path, QString::fromStdString(name)));
            }
        }
        if (kind == AssetKind::Fight) {
            for (const auto& [file, bytes] : setupOf(path)) {
                m_folder.add(file, bytes, name);
            }
        }
        if (!m_cast &&
            (kind == AssetKind::Shot || (kind == AssetKind::Fight && (path == m_job.asset() || wasBaked(name))))) {
            addBaked(path, stemOf(path) + (kind == AssetKind::Fight ? ".fight" : ""));
        }
    }

    Files setupOf(const QString& path) const {
        const Fight fight = std::get<Fight>(*m_assets.asset(path));
        return m_job.choice.to == ExportTarget::Godot
                   ? godotSetupOf(fight, stemOf(path)).files
                   : Files{{"setups/" + stemOf(path) + ".twoshot", QByteArray::fromStdString(setupText(fight))}};
    }

    bool wasBaked(const std::string& name) const {
        return std::ranges::any_of(m_folder.record().files, [&](const auto& file) {
            return file.second.madeFrom == name && file.first.startsWith("shots/");
        });
    }

    void addBaked(const QString& path, const QString& stem) {
        Baking baking = bakeAsset(m_job, path);
        // A shot that no fight plays may have roles that only the game can fill. The asset is still of use to it.
        if (assetAt<Shot>(m_job.library, path) && stageOf(m_job, path).isEmpty()) {
            for (Problem& problem : baking.problems) {
                problem.issue.severity = Severity::Warning;
            }
        }
        m_problems.insert(m_problems.end(), baking.problems.begin(), baking.problems.end());
        if (!baking.camera) {
            m_unbaked.append(stem);
            return;
        }
        const BakedCamera& camera = *baking.camera;
        const std::string& name = m_assets.nameOf(path);
        m_dropped += baking.dropped;
        if (const auto shot = assetAt<Shot>(m_job.library, path); shot && !shot->blocks.empty()) {
            m_folder.add("shots/" + stem + ".edl", encodeEdl(camera), name);
        }
        m_baked[baking.conditions].append(stem);
        ++m_bakedCount;
        if (m_job.choice.to == ExportTarget::Unreal) {
            m_folder.add("shots/" + stem + ".py", encodeSequencerScript(camera), name);
        } else if (m_job.choice.to == ExportTarget::Unity) {
            m_folder.add("shots/" + stem + ".fbx", encodeFbx(camera, Encoding::Text), name);
        } else {
            m_folder.add("shots/" + stem + ".tscn", encodeGodotScene(camera, GodotVersion::Four), name);
            m_folder.add("shots/godot3/" + stem + ".tscn", encodeGodotScene(camera, GodotVersion::Three), name);
            // Or Godot 4 would offer to convert them.
            m_folder.add("shots/godot3/.gdignore", QByteArray());
        }
    }

    void trace(const QString& fight, Tracing tracing) {
        NamedAssets named;
        for (const QString& path : withAllTheyName(m_job.library, {fight})) {
            if (m_job.library.contains(path) && reachesGame(kindOf(*m_job.library.at(path)))) {
                named[m_assets.nameOf(path)] = m_assets.asset(path);
            }
        }
        Staging staging = sourceOf(named).staging({}, sharedAs<Fight>(m_assets.asset(fight)));
        staging.characters = stagingOf(m_job.library, fight).characters;
        addModels(staging, m_job.project, fight, m_job.findModel);
        const Take take(staging, previewFrameRate, m_job.choice.aspect.value_or(staging.fight->aspect));
        const TraceWriter writer(take, named);
        if (tracing == Tracing::Estimate ? !writer.isLikelyToFit() : !addTrace(fight, writer)) {
            m_problems.push_back(
                {m_job.project.fileOf(fight),
                 errorAt("/duration",
                         uiText("Export",
                                "its trace would be too large to load; shorten the fight, or export without traces"))});
        } else if (tracing == Tracing::Write) {
            std::ranges::move(warningsOf(m_job.project.fileOf(fight), unsolvedSpansOf(take)),
                              std::back_inserter(m_problems));
        }
    }

    /// False if it is too large. It waits in a temporary file, so that memory does not grow with its length.
    bool addTrace(const QString& fight, const TraceWriter& writer) {
        auto draft = std::make_unique<QTemporaryFile>();
        bool isWritten = draft->open();
        const bool isWhole =
            writer.write([&](std::string_view text) { return isWritten = isWritten && writeAll(*draft, text); });
        if (!isWritten || !draft->flush()) {
            m_problems.push_back({draft->fileName(), cannotBeWritten(draft->errorString())});
            return true;
        }
        const std::string& name = m_assets.nameOf(fight);
        m_folder.note(name, fight);
        m_folder.add("traces/" + stemOf(fight) + QString::fromUtf8(traceSuffix), std::move(draft), name);
        return isWhole;
    }

    /// Reviews this project's names in the game that this export does not write again.
    void reviewRest() {
        for (const auto& [name, known] : m_known) {
            const QString path = m_assets.pathOf(name);
            if (path.isEmpty()) {
                if (!m_job.project.isUnreachable(known) && (m_job.covers(known) || isOrphaned(name, known))) {
                    m_folder.retire(name);
                }
            } else if (!m_subjects.contains(path) && isOutdated(path)) {
                m_outdated.append(path);
            }
        }
    }

    /// A fight's baked camera is outdated along with any asset that it plays.
    bool isOutdated(const QString& path) const {
        if (reachesGame(kindOf(*m_job.library.at(path)))) {
            return gamesTextOf(m_assets.nameOf(path)).replace("\r", "") != textOf(path);
        }
        const bool hasOldSetup =
            kindOf(*m_job.library.at(path)) == AssetKind::Fight &&
            std::ranges::any_of(setupOf(path), [this](const auto& file) {
                const FileContent content = readFile(m_place + '/' + file.first);
                return !content.error && QByteArray(content.bytes).replace("\r", "") != file.second;
            });
        if (hasOldSetup) {
            return true;
        }
        return wasBaked(m_assets.nameOf(path)) &&
               std::ranges::any_of(withAllTheyName(m_job.library, {path}), [&](const QString& named) {
                   return named != path && m_job.library.contains(named) && isOutdated(named);
               });
    }

    QByteArray gamesTextOf(const std::string& name) const {
        return readFile(m_place + "/assets/" + QString::fromStdString(name)).bytes;
    }

    /// Whether its asset is known to be gone, and no asset that stays in the game refers to it.
    bool isOrphaned(const std::string& name, const QString& knownPath) const {
        return !knownPath.isEmpty() && std::ranges::none_of(m_folder.record().sources, [&](const auto& other) {
            return !m_subjects.contains(m_assets.pathOf(other.first)) &&
                   gamesTextOf(other.first).contains(QByteArray::fromStdString('"' + name + '"'));
        });
    }

    QStringList notesOf(const PlugIn& plugIn) {
        const QString place = QDir::toNativeSeparators(m_job.destination());
        QStringList notes{
            m_cast ? tr("Wrote the demo game %1. Open its project.godot in Godot 4, and press F5.").arg(place)
                   : tr("Wrote %1. Assets: %2. Baked cameras: %3. Traces: %4. Its README.md says what to do next.")
                         .arg(place, QString::number(m_assetCount), QString::number(m_bakedCount),
                              QString::number(m_traced.size()))};
        const auto list = [&](const QString& sentence, const QStringList& items, const char* separator = ", ") {
            notes += items.isEmpty() ? QStringList() : QStringList{sentence.arg(items.join(separator))};
        };
        for (const auto& [conditions, stems] : m_baked) {
            notes.append(tr("Baked %1: %2.").arg(conditions, stems.join(", ")));
        }
        m_dropped.removeDuplicates();
        list(tr("The assets lost nothing. The baked copies in shots dropped: %1."), m_dropped, "; ");
        list(tr("These have no baked copy: %1."), m_unbaked);
        list(tr("The game knows these by other names: %1."), m_renamed, "; ");
        list(tr("The game has older versions of these, which were not part of this export: %1."), m_outdated);
        list(tr("It has no libraries for %1, since this Twoshot has none; the README says how to build them."),
             plugIn.missingSystems);
        if (plugIn.needsThisLinux) {
            notes.append(
                tr("Its Linux libraries need a system as new as this one; the README says how to build others."));
        }
        return notes;
    }

    const ExportJob& m_job;
    const DemoCast* m_cast;
    /// Of the plug-in.
    QString m_place;
    ExportFolder m_folder;
    KnownNames m_known;
    GameAssets m_assets;
    std::set<QString> m_subjects;
    std::set<QString> m_traced;
    int m_assetCount = 0;
    int m_bakedCount = 0;
    /// The stems of the baked copies, by how they were baked.
    std::map<QString, QStringList> m_baked;
    QStringList m_unbaked;
    QStringList m_dropped;
    QStringList m_renamed;
    QStringList m_outdated;
    QStringList m_forcing;
    Problems m_problems;
};

} // namespace

std::set<QString> subjectsOf(const ExportJob& job) {
    std::set<QString> paths;
    for (const auto& [path, asset] : job.library) {
        if (job.covers(path) || path == job.asset()) {
            paths.insert(path);
        }
    }
    return job.isWholeProject() ? paths : withAllTheyName(job.library, paths);
}

std::set<QString> fightsTracedBy(const ExportJob& job) {
    std::set<QString> fights;
    for (const QString& fight : job.choice.traces ? pathsOf(job.library, AssetKind::Fight) : std::vector<QString>()) {
        if (job.covers(fight) || fight == job.fight() || withAllTheyName(job.library, {fight}).contains(job.asset())) {
            fights.insert(fight);
        }
    }
    return fights;
}

ExportResult exportForGame(const ExportJob& job) {
    if (!job.choice.demo) {
        return GameExport(job, nullptr).run();
    }
    const DemoCast cast = demoCastOf(job);
    const ExportJob castJob = job.with(cast.library);
    return GameExport(castJob, &cast).run();
}

} // namespace twoshot
