#pragma once

#include "core/assets/fight.h"
#include "core/evaluator/types/actor.h"
#include "core/fight/figures/mannequin.h"
#include "core/model/stage_model.h"

namespace twoshot {

// An actor who is played by a model, or by a mannequin while there is none.

/// The clip that a row plays. Null when the model has no such clip.
const ModelClip* clipOf(const PlayedClip& played, const Model& model);
/// When it plays, in the fight's time.
Interval timesOf(const PlayedClip& played, const Model* model);

/// The same fight, with the travel of every clip that has root motion added to its actor's path.
Fight withRootMotion(Fight fight, const StageModels& models);

/// An actor at one time. It refers to both `actor` and `model`, and poses nothing until it is asked.
class Character final : public Skeleton {
public:
    /// With a null model it is a mannequin.
    Character(const FightActor& actor, const StageModel* model, double time)
        : m_actor(&actor), m_model(model), m_time(time) {}

    std::optional<Vec3> offsetOf(std::string_view bone) const override;
    /// The offset from their path to the position that the evaluator is given, which is under the Frame Bone if they
    /// have one.
    Vec3 shift() const;
    /// `floor` is the height of what lies beneath them.
    Figure figure(double floor) const;

private:
    /// These two are in the space of the actor's path.
    std::optional<Vec3> pointOf(std::string_view bone) const;
    const std::vector<glm::dmat4>& matrices() const;

    const FightActor* m_actor;
    const StageModel* m_model;
    double m_time;
    mutable std::vector<glm::dmat4> m_matrices;
};

Character characterOf(const FightActor& actor, const StageModels& models, double time);
/// Null is a mannequin.
std::vector<std::string> boneNamesOf(const StageModel* model);
std::vector<std::string> boneNamesOf(const FightActor& actor, const StageModels& models);

} // namespace twoshot
