#include "app/cli/inputs.h"

#include "app/cli/arguments.h"
#include "io/project/clip_following.h"
#include "io/project/model_problems.h"
#include "io/project/play_check.h"
#include "io/project/staging.h"

#include <QDir>

namespace twoshot {

QString Inputs::read(const QString& file, std::initializer_list<AssetKind> kinds) {
    QString path = m_project.pathOf(file);
    m_project.load(path);
    Problems problems = this->problems();
    std::erase_if(problems, [&](const Problem& problem) { return m_printed.contains(problem.line()); });
    for (const Problem& problem : problems) {
        m_printed.append(problem.line());
    }

    const auto asset = m_project.assets().find(path);
    const bool fits = asset != m_project.assets().end() && std::ranges::count(kinds, kindOf(*asset->second)) > 0;
    if (!fits && !hasErrors(problems)) {
        std::string allowed;
        for (const AssetKind kind : kinds) {
            if (!allowed.ends_with(namesOf(kind).format)) {
                allowed.append(allowed.empty() ? "" : ", ").append(namesOf(kind).format);
            }
        }
        problems.push_back(
            {path,
             errorAt("/format", uiText("CommandLine", "this is the wrong kind of file here; it must be one of: %1"),
                     {allowed})});
    }
    if (report(problems) != Exit::Fine) {
        throw Stop(Exit::Failed);
    }
    return path;
}

LoadedRig Inputs::rig(const QString& file) {
    return rigAt(m_project.assets(), read(file, {AssetKind::Rig}));
}

Preset Inputs::preset(const QString& file) {
    return presetAt(m_project.assets(), read(file, {AssetKind::LockOn}));
}

Staging Inputs::staging(const QString& file, const QString& stage) {
    const QString path = read(file, {AssetKind::Shot, AssetKind::AutoView, AssetKind::Fight});
    if (!stage.isEmpty() && assetAt<Fight>(m_project.assets(), path)) {
        throw Stop(
            report({{path, errorAt("", uiText("CommandLine", "this is a fight itself; --fight is for a shot"))}}));
    }
    const QString fight = stage.isEmpty() ? stage : read(stage, {AssetKind::Fight});
    m_library = withMarkersAtTheirClips(m_project, m_project.assets(), m_findModel).library;
    return stagingWithModels(m_project, m_library, path, fight, m_findModel);
}

Soundtrack Inputs::soundtrack(const QString& file, const Take& take) const {
    SoundFiles files;
    return soundtrackOf(m_project, m_library, m_project.pathOf(file), take, files);
}

Problems Inputs::problems() {
    Problems problems = m_project.problemsOf(m_project.assets());
    std::ranges::move(modelProblemsOf(m_project, m_project.assets(), m_findModel), std::back_inserter(problems));
    return problems;
}

std::string Inputs::nameOf(const QString& file) const {
    const QString path = m_project.pathOf(file);
    return displayName(path, *m_project.assets().at(path)).toStdString();
}

QString fightThatShows(const QString& file) {
    if (kindOfPath(file) == AssetKind::Fight) {
        return {};
    }
    const Project project = Project::around(file);
    const QString path = project.pathOf(file);
    const QString best = assetAt<Shot>(project.assets(), path) ? bestStageFor(project.assets(), path) : QString();
    // A fight that does not load is still returned, so that its error is reported.
    const QString fight = best.isEmpty() ? project.brokenFilesNaming(file, AssetKind::Fight).value(0) : best;
    return fight.isEmpty() ? fight : QDir().relativeFilePath(project.fileOf(fight));
}

QString rigFileBeside(const QString& file) {
    const QDir folder = QFileInfo(file).dir();
    QStringList rigs = listFolder(folder.path(), false).files;
    rigs.removeIf([](const QString& name) { return kindOfPath(name) != AssetKind::Rig; });
    rigs.sort();
    return rigs.isEmpty() ? QString() : QDir::cleanPath(folder.filePath(rigs.front()));
}

QString fileUnlessNone(const QString& given) {
    return given.toStdString() == noFile ? QString() : given;
}

} // namespace twoshot
