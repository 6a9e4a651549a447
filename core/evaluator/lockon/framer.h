#pragma once

#include "core/evaluator/lockon/look_framer.h"
#include "core/evaluator/lockon/two_shot_framer.h"
#include "core/evaluator/step_scene.h"

namespace twoshot {

/// The target, as one tick finds them.
struct Quarry {
    Mark mark = {};
    Vec3 point{0};
    double height = 0;
    /// From the locked point up to their top.
    double headroom = 0;
};

/// The camera of one preset: its kind of framer, then the ground and the focus, which both kinds share.
class Framer {
public:
    Framer(Preset preset, const Quarry& quarry, const Outset& outset, bool isAConversation, const Tick& tick,
           std::optional<double> floor);

    void advance(const Quarry& quarry, const Tick& tick, std::optional<double> floor);
    void retarget(const Quarry& quarry, const Tick& tick, std::optional<double> floor);

    const Preset& preset() const { return m_preset; }
    const Framed& framed() const { return m_framed; }
    const Group& group() const { return m_group; }

    /// False once the preset has been edited into another kind of camera, which must start afresh.
    bool suitsItsPreset() const;

    /// Whether it turns to the target by itself, so that the lock's move need not.
    bool turnsItself() const;

    bool isHurried() const;

private:
    using Kind = std::variant<TwoShotFramer, LookFramer>;

    Situation situation(const Quarry& quarry, const Tick& tick);
    Kind start(const Situation& now, const Outset& outset) const;
    void finish(const Tick& tick, std::optional<double> floor, bool startsAtRest);

    Preset m_preset;
    bool m_isAConversation;
    Turner m_turner;
    Group m_group;
    Kind m_kind;
    Spring m_focus;
    Framed m_framed;
};

} // namespace twoshot
