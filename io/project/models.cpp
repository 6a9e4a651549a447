#include "io/project/models.h"

#include "core/fight/figures/character.h"
#include "core/fight/preview/staging_edits.h"
#include "core/settings/access.h"

#include <QDir>

namespace twoshot {

namespace {

/// Calls `visit` with the pointer and the settings of each model that a fight names.
template <class AFight, class Visit>
void forEachModel(AFight& fight, Visit visit) {
    if (!fight.level.path.empty()) {
        visit(std::string("/level"), fight.level);
    }
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        if (hasModel(fight.actors[i])) {
            visit(childPointer("/actors", i) + "/model", fight.actors[i].model);
        }
    }
}

void checkNames(const FightActor& actor, const StageModel* model, const std::string& pointer, Issues& issues) {
    const Character character(actor, model, 0);
    const auto checkBone = [&](const std::string& bone, const std::string& place) {
        if (!bone.empty() && !character.offsetOf(bone)) {
            issues.push_back(errorAt(pointer + place,
                                     uiText("Model", "the actor has no bone called \"%1\"; the nearest is \"%2\""),
                                     {excerpt(bone), excerpt(nearestName(bone, boneNamesOf(model)))}));
        }
    };
    const auto checkClip = [&](const std::string& clip, const std::string& place) {
        if (model && !clip.empty() && !clipCalled(model->model, clip)) {
            std::vector<std::string> clips;
            std::ranges::transform(model->model.clips, std::back_inserter(clips), &ModelClip::name);
            issues.push_back(
                errorAt(pointer + place,
                        clips.empty() ? uiText("Model", "the model has no clip called \"%1\", nor any other")
                                      : uiText("Model", "the model has no clip called \"%1\"; the nearest is \"%2\""),
                        {excerpt(clip), excerpt(nearestName(clip, clips))}));
        }
    };
    checkBone(actor.frameBone, "/frameBone");
    for (std::size_t i = 0; i < actor.lockPoints.size(); ++i) {
        checkBone(actor.lockPoints[i].bone, childPointer("/lockPoints", i) + "/bone");
    }
    for (std::size_t i = 0; i < actor.clips.size(); ++i) {
        checkClip(actor.clips[i].clip, childPointer("/clips", i) + "/clip");
    }
    forEachSetting(*RecordView(actor.usualClips), [&](const std::string& place, const Located& clip) {
        checkClip(*std::get<std::string*>(clip.field), "/usualClips" + place);
    });
}

} // namespace

FindModel readingModels() {
    return [models = std::make_shared<std::map<QString, ReadModel>>()](const QString& file) {
        return models->contains(file) ? &models->at(file) : &((*models)[file] = readModel(file));
    };
}

QString modelFileOf(const Project& project, const QString& fight, const std::string& reference) {
    return project.fileOf(resolveReference(fight, reference));
}

std::string modelReferenceTo(const Project& project, const QString& fight, const QString& file) {
    return project.isBuiltIn() ? QFileInfo(file).absoluteFilePath().toStdString()
                               : referenceTo(project.fileOf(fight), file);
}

void addModels(Staging& staging, const Project& project, const QString& fight, const FindModel& find) {
    addModels(staging, [&](const std::string& reference) {
        const ReadModel* read = find(modelFileOf(project, fight, reference));
        return read ? read->model : nullptr;
    });
}

Problems modelProblemsOf(const Project& project, const Library& library, const FindModel& find) {
    Problems problems;
    for (const QString& path : pathsOf(library, AssetKind::Fight)) {
        const Fight& fight = *assetAt<Fight>(library, path);
        Issues issues;
        forEachModel(fight, [&](const std::string& pointer, const ModelFile& file) {
            const ReadModel* read = find(modelFileOf(project, path, file.path));
            for (const Issue& issue : read ? read->issues : Issues{}) {
                issues.push_back({issue.severity,
                                  pointer + "/path",
                                  {uiText("Model", "%1: %2"), {file.path, translated(issue.message).toStdString()}}});
            }
            if (&file == &fight.level && read && read->model && !read->model->solid) {
                issues.push_back(errorAt(
                    pointer + "/path", uiText("Model", "%1 has no rigid mesh, so it cannot be a level"), {file.path}));
            }
        });
        for (std::size_t i = 0; i < fight.actors.size(); ++i) {
            const FightActor& actor = fight.actors[i];
            const ReadModel* read = hasModel(actor) ? find(modelFileOf(project, path, actor.model.path)) : nullptr;
            if (const StageModel* model = read ? read->model.get() : nullptr; model || !hasModel(actor)) {
                checkNames(actor, model, childPointer("/actors", i), issues);
            }
        }
        addProblems(problems, path, issues);
    }
    return problems;
}

QStringList modelFilesOf(const Project& project, const QString& path, const Fight& fight) {
    QStringList files;
    forEachModel(fight, [&](const std::string& /*pointer*/, const ModelFile& file) {
        files.append(modelFileOf(project, path, file.path));
    });
    return files;
}

Library withModelsSeenFrom(Library library, const Project& from, const Project& to) {
    for (const QString& path : pathsOf(library, AssetKind::Fight)) {
        Fight fight = *assetAt<Fight>(library, path);
        forEachModel(fight, [&](const std::string& /*pointer*/, ModelFile& file) {
            file.path = modelReferenceTo(to, path, modelFileOf(from, path, file.path));
        });
        if (fight != *assetAt<Fight>(library, path)) {
            library[path] = std::make_shared<Asset>(std::move(fight));
        }
    }
    return library;
}

} // namespace twoshot
