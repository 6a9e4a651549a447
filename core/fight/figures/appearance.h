#pragma once

#include "core/fight/replay/staging.h"
#include "core/model/retargeting.h"

namespace twoshot {

/// A clip that an actor can play.
struct FoundClip {
    const ModelClip* clip;
    /// The model that holds it.
    const StageModel* source;
    /// Null when that is the actor's own.
    const ClipFile* file = nullptr;

    Interval times() const {
        return {std::min(clip->times.from + (file ? file->trim : 0), clip->times.to), clip->times.to};
    }
};

/// What an actor looks like and which clips they have, whether a Character gives that or the actor names a model.
/// It refers to what it is made from.
class Appearance {
public:
    Appearance(const FightActor& actor, const Staging& staging);
    Appearance(const Character& character, const StageModels& models, double height);

    /// Null for the mannequin, which also stands in for a model that is not loaded.
    const std::shared_ptr<const StageModel>& model() const { return m_model; }
    MappedSkeleton skeleton() const;
    /// From the skeleton's space to the actor's.
    glm::dmat4 placement() const;
    PartUses parts() const;
    std::vector<std::string> boneNames() const;

    /// The 3D files that it names, and those of them that are not loaded.
    std::vector<std::string> files() const;
    std::vector<std::string> missingFiles() const;

    const DefaultClips& usualClips() const { return *m_usualClips; }
    /// The model's own, and then those of the other files.
    std::vector<std::string> clipNames() const;
    /// An empty name finds the first.
    std::optional<FoundClip> clipCalled(std::string_view name) const;
    Retargeter retargeterOf(const StageModel& source, const ClipFile& file) const;
    /// Why a file's clips cannot be played, if they cannot.
    std::optional<Phrase> misfitOf(const StageModel& source, const ClipFile& file) const;

private:
    std::span<const ClipFile> clipFiles() const;

    const StageModels* m_models;
    /// It may be null.
    const Character* m_character;
    const ModelFile* m_file;
    const DefaultClips* m_usualClips;
    double m_height;
    std::shared_ptr<const StageModel> m_model;
};

/// What a character calls a clip of another file: the file's own name, as Mixamo calls every clip the same, and then
/// the clip's if the file has several.
std::string clipNameOf(const ClipFile& file, const Model& source, const ModelClip& clip);

} // namespace twoshot
