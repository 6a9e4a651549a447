#pragma once

#include "core/capi/conversion.h"

namespace twoshot {

/// Empty if any of the look, zoom, pan and pointer cannot be used.
std::optional<Steer> steerFrom(const TwoshotInput& input);

/// Validates a game's input and converts it, in buffers that it reuses from step to step.
class InputReader {
public:
    InputReader();

    /// The input refers to `given` and to the reader. It has no requests, volumes or obstacles yet.
    std::optional<Input> read(const TwoshotInput* given, const ReferenceFrame& frame);

    /// Returns `isUsable`. If that is false, the step is refused, and the error names `member`.
    bool require(bool isUsable, const char* member);
    /// Why the step is refused, or else the first actor who was left out. Empty while all is well.
    const std::string& error() const { return m_error; }

private:
    /// Reads the game's own array, which lasts for the step.
    class GivenBones final : public Skeleton {
    public:
        explicit GivenBones(const TwoshotActor* actor) : m_actor(actor) {}
        std::optional<Vec3> offsetOf(std::string_view bone) const override;
        const TwoshotActor& actor() const { return *m_actor; }

    private:
        const TwoshotActor* m_actor;
    };

    bool readOthers(const TwoshotInput& given);
    /// Returns the member that cannot be used, or null if the actor has been added.
    const char* addOther(const TwoshotActor& given);
    bool haveTheirOwnIds(const Actor& player);
    void report(std::initializer_list<std::string_view> words);

    std::vector<Actor> m_others;
    /// Everyone's, one actor after another.
    std::vector<ActorPoint> m_lockPoints;
    /// The player's is the last.
    std::vector<GivenBones> m_skeletons;
    std::vector<ActorId> m_ids;
    std::string m_error;
};

} // namespace twoshot
