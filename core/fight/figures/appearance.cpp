#include "core/fight/figures/appearance.h"

#include "core/assets/references.h"
#include "core/fight/figures/body_pose.h"
#include "core/fight/figures/mannequin.h"

namespace twoshot {
namespace {

const Character* characterPlayedBy(const FightActor& actor, const Staging& staging) {
    const auto found = staging.characters.find(actor.id);
    return found == staging.characters.end() ? nullptr : &found->second;
}

} // namespace

Appearance::Appearance(const FightActor& actor, const Staging& staging)
    : m_models(&staging.models), m_character(characterPlayedBy(actor, staging)),
      m_file(m_character ? &m_character->model : &actor.model),
      m_usualClips(m_character ? &m_character->usualClips : &actor.usualClips), m_height(actor.height),
      m_model(loadedAt(*m_models, m_file->path)) {}

Appearance::Appearance(const Character& character, const StageModels& models, double height)
    : m_models(&models), m_character(&character), m_file(&character.model), m_usualClips(&character.usualClips),
      m_height(height), m_model(loadedAt(models, m_file->path)) {}

MappedSkeleton Appearance::skeleton() const {
    if (!m_model) {
        return {&mannequinSkeleton()};
    }
    return {m_model.get(), m_character ? m_character->bones : std::span<const BoneMatch>()};
}

glm::dmat4 Appearance::placement() const {
    if (!m_model) {
        return placementOf(mannequinSkeleton().model, {.scale = m_height / standardHeight, .yaw = -90});
    }
    return glm::dmat4(glm::dmat3(m_character ? m_height / m_character->height : 1)) *
           placementOf(m_model->model, *m_file);
}

PartUses Appearance::parts() const {
    return m_model ? m_model->parts.without(m_character ? m_character->hiddenParts : std::span<const HiddenPart>())
                   : PartUses();
}

std::vector<std::string> Appearance::boneNames() const {
    if (!m_model) {
        return mannequinBoneNames();
    }
    std::vector<std::string> names;
    std::ranges::transform(m_model->model.nodes, std::back_inserter(names), &ModelNode::name);
    std::erase(names, "");
    return names;
}

std::vector<std::string> Appearance::files() const {
    std::vector<std::string> paths{m_file->path};
    std::ranges::transform(clipFiles(), std::back_inserter(paths), &ClipFile::path);
    std::erase(paths, "");
    return paths;
}

std::vector<std::string> Appearance::missingFiles() const {
    std::vector<std::string> paths = files();
    std::erase_if(paths, [this](const std::string& path) { return m_models->contains(path); });
    return paths;
}

std::vector<std::string> Appearance::clipNames() const {
    std::vector<std::string> names;
    if (m_model) {
        std::ranges::transform(m_model->model.clips, std::back_inserter(names), &ModelClip::name);
    }
    for (const ClipFile& file : clipFiles()) {
        if (const std::shared_ptr<const StageModel> source = loadedAt(*m_models, file.path)) {
            std::ranges::transform(source->model.clips, std::back_inserter(names),
                                   [&](const ModelClip& clip) { return clipNameOf(file, source->model, clip); });
        }
    }
    return names;
}

std::optional<FoundClip> Appearance::clipCalled(std::string_view name) const {
    for (const ModelClip& clip : m_model ? m_model->model.clips : std::span<const ModelClip>()) {
        if (name.empty() || clip.name == name) {
            return FoundClip{&clip, m_model.get()};
        }
    }
    for (const ClipFile& file : clipFiles()) {
        const std::shared_ptr<const StageModel> source = loadedAt(*m_models, file.path);
        for (const ModelClip& clip : source ? source->model.clips : std::span<const ModelClip>()) {
            if (name.empty() || clipNameOf(file, source->model, clip) == name) {
                return FoundClip{&clip, source.get(), &file};
            }
        }
    }
    return std::nullopt;
}

Retargeter Appearance::retargeterOf(const StageModel& source, const ClipFile& file) const {
    return {{&source, file.bones}, skeleton(), file.yaw};
}

std::optional<Phrase> Appearance::misfitOf(const StageModel& source, const ClipFile& file) const {
    if (source.model.clips.empty()) {
        return Phrase{uiText("Character", "it has no clips")};
    }
    if (retargeterOf(source, file).fits()) {
        return std::nullopt;
    }
    return Phrase{
        MappedSkeleton{&source, file.bones}.bones().firstMissing()
            ? uiText("Character", "its hips, thighs and upper arms were not all found; name them in the Bone Map")
            : uiText("Character",
                     "the character's own hips, thighs and upper arms were not all found; name them in the Bone Map")};
}

std::span<const ClipFile> Appearance::clipFiles() const {
    return m_character ? m_character->clipFiles : std::span<const ClipFile>();
}

std::string clipNameOf(const ClipFile& file, const Model& source, const ModelClip& clip) {
    const std::string name = gameNameOf(file.path);
    return name.substr(0, name.rfind('.')) + (source.clips.size() > 1 ? '/' + clip.name : "");
}

} // namespace twoshot
