#pragma once

#include "core/capi/conversion.h"

namespace twoshot {

/// Nothing if any of the look, zoom, pan and pointer cannot be used.
std::optional<Steer> steerFrom(const TwoshotInput& input);

/// Checks a game's input and turns it into the evaluator's, in room that it keeps from step to step.
class InputReader {
public:
    InputReader();

    /// The input refers to `given` and to the reader. It has no requests, volumes or obstacles yet.
    std::optional<Input> read(const TwoshotInput* given, const ReferenceFrame& frame);

    /// Gives `isUsable`, and notes the member at fault if it is the first.
    bool require(bool isUsable, const char* member);
    /// Empty while nothing has been at fault since the last read began.
    const std::string& error() const { return m_error; }

private:
    /// Reads the game's own array, which lasts for the step.
    class GivenBones final : public Skeleton {
    public:
        explicit GivenBones(const TwoshotActor* actor) : m_actor(actor) {}
        std::optional<Vec3> offsetOf(std::string_view bone) const override;

    private:
        const TwoshotActor* m_actor;
    };

    std::optional<Actor> readActor(const TwoshotActor* given);
    bool readLockPoints(const TwoshotActor& given);
    bool readOthers(const TwoshotInput& given);

    std::vector<Actor> m_others;
    /// Everyone's, one actor after another.
    std::vector<ActorPoint> m_lockPoints;
    /// The player's is the last.
    std::vector<GivenBones> m_skeletons;
    std::string m_error;
};

} // namespace twoshot
