#include "io/project/model_problems.h"

#include "core/fight/figures/posed_actor.h"
#include "core/settings/access.h"
#include "io/project/clip_following.h"
#include "io/project/staging.h"
#include "io/sound/sound_file.h"

namespace twoshot {
namespace {

Issue aboutFile(const std::string& pointer, const std::string& reference, Severity severity, const Phrase& message) {
    return {severity, pointer, {uiText("Model", "%1: %2"), {reference, translated(message).toStdString()}}};
}

void checkClip(Issues& issues, const std::string& pointer, const std::string& clip, const Appearance& appearance) {
    if (!clip.empty() && !appearance.clipCalled(clip)) {
        const std::vector<std::string> clips = appearance.clipNames();
        issues.push_back(errorAt(pointer,
                                 clips.empty()
                                     ? uiText("Model", "the model has no clip called \"%1\", nor any other")
                                     : uiText("Model", "the model has no clip called \"%1\"; the nearest is \"%2\""),
                                 {excerpt(clip), excerpt(nearestName(clip, clips))}));
    }
}

void checkUsualClips(Issues& issues, const std::string& owner, const Appearance& appearance) {
    forEachSetting(*RecordView(appearance.usualClips()), [&](const std::string& place, const Located& clip) {
        checkClip(issues, owner + "/usualClips" + place, *std::get<std::string*>(clip.field), appearance);
    });
}

/// A new export may well have lost a part, so this is only a warning.
template <class Rule>
void checkParts(Issues& issues, const std::string& list, const std::vector<Rule>& rules, const StageModel& model) {
    for (std::size_t i = 0; i < rules.size(); ++i) {
        if (!rules[i].name.empty() && model.parts.matching(rules[i].name).empty()) {
            std::vector<std::string> names;
            std::ranges::transform(model.model.parts, std::back_inserter(names), &ModelPart::name);
            issues.push_back({Severity::Warning,
                              childPointer(list, i) + "/name",
                              {uiText("Model", "the model has no part called \"%1\"; the nearest is \"%2\""),
                               {excerpt(rules[i].name), excerpt(nearestName(rules[i].name, names))}}});
        }
    }
}

void checkBoneMatches(Issues& issues, const std::string& owner, const std::vector<BoneMatch>& matches,
                      const Model& model) {
    for (std::size_t i = 0; i < matches.size(); ++i) {
        if (!matches[i].bone.empty() && !boneIndex(model, matches[i].bone)) {
            std::vector<std::string> names;
            std::ranges::transform(model.nodes, std::back_inserter(names), &ModelNode::name);
            issues.push_back(errorAt(childPointer(owner + "/bones", i) + "/bone",
                                     uiText("Model", "the skeleton has no bone called \"%1\"; the nearest is \"%2\""),
                                     {excerpt(matches[i].bone), excerpt(nearestName(matches[i].bone, names))}));
        }
    }
}

void checkActor(Issues& issues, const std::string& pointer, const FightActor& actor, const Staging& staging) {
    const Appearance appearance(actor, staging);
    // What is wrong with the file itself says more.
    if (!appearance.missingFiles().empty() || (!actor.character.empty() && !staging.characters.contains(actor.id))) {
        return;
    }
    const PosedActor posed(actor, staging, 0);
    const auto checkBone = [&](const std::string& bone, const std::string& place) {
        if (!bone.empty() && !posed.offsetOf(bone)) {
            issues.push_back(errorAt(pointer + place,
                                     uiText("Model", "the actor has no bone called \"%1\"; the nearest is \"%2\""),
                                     {excerpt(bone), excerpt(nearestName(bone, appearance.boneNames()))}));
        }
    };
    checkBone(actor.frameBone, "/frameBone");
    for (std::size_t i = 0; i < actor.lockPoints.size(); ++i) {
        checkBone(actor.lockPoints[i].bone, childPointer("/lockPoints", i) + "/bone");
    }
    for (std::size_t i = 0; i < actor.clips.size() && playsClips(actor); ++i) {
        checkClip(issues, childPointer(pointer + "/clips", i) + "/clip", actor.clips[i].clip, appearance);
    }
    if (hasModel(actor)) {
        checkUsualClips(issues, pointer, appearance);
    }
}

void checkFight(Issues& issues, const Staging& staging) {
    const Fight& fight = *staging.fight;
    if (const std::shared_ptr<const StageModel> level = loadedAt(staging.models, fight.level.path)) {
        if (!level->solid) {
            issues.push_back(errorAt("/level/path", uiText("Model", "%1 has no rigid mesh, so it cannot be a level"),
                                     {fight.level.path}));
        }
        checkParts(issues, "/levelParts", fight.levelParts, *level);
    }
    for (std::size_t i = 0; i < fight.actors.size(); ++i) {
        checkActor(issues, childPointer("/actors", i), fight.actors[i], staging);
    }
}

void checkCharacter(Issues& issues, const Character& character, const StageModels& models) {
    const Appearance appearance(character, models, character.height);
    if (!appearance.missingFiles().empty()) {
        return;
    }
    checkUsualClips(issues, "", appearance);
    if (const std::shared_ptr<const StageModel>& model = appearance.model()) {
        checkParts(issues, "/hiddenParts", character.hiddenParts, *model);
        checkBoneMatches(issues, "", character.bones, model->model);
    }
    for (std::size_t i = 0; i < character.clipFiles.size(); ++i) {
        const ClipFile& file = character.clipFiles[i];
        const std::string pointer = childPointer("/clipFiles", i);
        if (const std::shared_ptr<const StageModel> source = loadedAt(models, file.path)) {
            checkBoneMatches(issues, pointer, file.bones, source->model);
            if (const std::optional<Phrase> misfit = appearance.misfitOf(*source, file)) {
                issues.push_back(aboutFile(pointer + "/path", file.path, Severity::Error, *misfit));
            }
        }
    }
}

void checkFiles(Issues& issues, const Project& project, const QString& path, const Asset& asset,
                const FindModel& find) {
    for (const auto& [pointer, reference] : modelReferencesOf(asset)) {
        const QString file = modelFileOf(project, path, reference);
        // A sound is only a guide, so the shot plays without it.
        if (std::holds_alternative<Shot>(asset)) {
            if (const std::optional<Issue> fault = faultOfSoundFile(file)) {
                issues.push_back(aboutFile(pointer, reference, Severity::Warning, fault->message));
            }
            continue;
        }
        const ReadModel* read = find(file);
        for (const Issue& issue : read ? read->issues : Issues{}) {
            // A clip file's own mesh is never drawn.
            if (issue.severity == Severity::Error || !pointer.starts_with("/clipFiles")) {
                issues.push_back(aboutFile(pointer, reference, issue.severity, issue.message));
            }
        }
    }
}

} // namespace

Problems modelProblemsOf(const Project& project, const Library& library, const FindModel& find) {
    Problems problems = withMarkersAtTheirClips(project, library, find).problems;
    for (const auto& [path, asset] : library) {
        Issues issues;
        checkFiles(issues, project, path, *asset, find);
        if (const auto* character = std::get_if<Character>(asset.get())) {
            checkCharacter(issues, *character, modelsOf(project, path, *asset, find));
        } else if (std::holds_alternative<Fight>(*asset)) {
            Staging staging = stagingOf(library, path);
            addModels(staging, project, path, find);
            checkFight(issues, staging);
        }
        addProblems(problems, path, issues);
    }
    return problems;
}

} // namespace twoshot
