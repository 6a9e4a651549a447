#include "core/evaluator/rig/state_stack.h"

#include "core/assets/shared_settings.h"
#include "core/base/easing.h"

namespace twoshot {
namespace {

template <Layered Which, class Value>
Value applied(const ValueChange<Which>& change, const Value& below, double weight) {
    if (!change.enabled) {
        return below;
    }
    return weight == 1 ? changed(change, below) : lerp(below, changed(change, below), weight);
}

RigValues applied(const RigLayer& layer, const RigValues& below, double weight) {
    return {validDistance.clamped(applied(layer.armLength, below.armLength, weight)),
            glm::clamp(applied(layer.socketOffset, below.socketOffset, weight), validOffset.min, validOffset.max),
            validTilt.clamped(applied(layer.tilt, below.tilt, weight)),
            validFieldOfView.clamped(applied(layer.fieldOfView, below.fieldOfView, weight))};
}

double fractionAfter(double fraction, const RigLayer& layer, bool isWanted, double seconds) {
    return ramped(fraction, isWanted, isWanted ? layer.blendIn : layer.blendOut, seconds);
}

} // namespace

std::vector<Name>& StateStack::ownTags() {
    if (m_tags.use_count() != 1) {
        m_tags = std::make_shared<std::vector<Name>>(m_tags ? *m_tags : std::vector<Name>());
    }
    return *m_tags;
}

void StateStack::setTag(const Name& tag, bool isHeld) {
    std::erase(ownTags(), tag);
    if (isHeld) {
        if (m_tags->size() == maxTags) {
            m_tags->erase(m_tags->begin());
        }
        m_tags->push_back(tag);
    }
}

void StateStack::push(const PushLayer& request) {
    if (m_count == m_pushed.size()) {
        auto weakest = std::ranges::min_element(m_pushed, {}, [](const Pushed& pushed) {
            return std::pair(!pushed.isEnding, pushed.request.layer->priority);
        });
        std::rotate(weakest, weakest + 1, m_pushed.end());
        --m_count;
    }
    m_pushed[m_count++] = {request};
}

void StateStack::advance(const Rig& rig, double seconds) {
    for (std::size_t i = 0; i < rig.states.size(); ++i) {
        m_fractions[i] = fractionAfter(m_fractions[i], rig.states[i], applies(rig.states[i]), seconds);
    }
    const std::span live(m_pushed.data(), m_count);
    for (Pushed& pushed : live) {
        pushed.fraction = fractionAfter(pushed.fraction, *pushed.request.layer, !pushed.isEnding, seconds);
    }
    const auto gone =
        std::ranges::remove_if(live, [](const Pushed& pushed) { return pushed.isEnding && pushed.fraction == 0; });
    std::ranges::fill(gone, Pushed{});
    m_count -= gone.size();
}

void StateStack::settle(const Rig& rig) {
    m_fractions = {};
    for (std::size_t i = 0; i < rig.states.size(); ++i) {
        m_fractions[i] = applies(rig.states[i]) ? 1 : 0;
    }
}

/// Applies the active states and layers, lowest priority first. Calls `visit` with each, its weight, its row and the
/// values after it.
template <class Visit>
RigValues StateStack::applyAll(RigValues values, const Rig& rig, Visit visit) const {
    const std::size_t rows = rig.states.size();
    if (rows + m_count == 0) {
        return values;
    }
    const auto layerAt = [&](std::size_t i) -> const RigLayer& {
        return i < rows ? rig.states[i] : *m_pushed[i - rows].request.layer;
    };
    const auto fractionAt = [&](std::size_t i) { return i < rows ? m_fractions[i] : m_pushed[i - rows].fraction; };

    std::array<std::pair<double, std::size_t>, maxStates + maxLayers> order;
    std::size_t count = 0;
    for (std::size_t i = 0; i < rows + m_count; ++i) {
        if (fractionAt(i) > 0) {
            order[count++] = {layerAt(i).priority, i};
        }
    }
    std::ranges::sort(std::span(order.data(), count));
    for (const auto& [priority, i] : std::span(order.data(), count)) {
        const double weight = weightOf(layerAt(i), fractionAt(i));
        values = applied(layerAt(i), values, weight);
        visit(layerAt(i), weight, i < rows ? std::optional(i) : std::nullopt, values);
    }
    return values;
}

RigValues StateStack::applyTo(const RigValues& base, const Rig& rig) const {
    return applyAll(base, rig, [](const auto&... /*unused*/) {});
}

void StateStack::describe(RigReport& report, const Rig& rig) const {
    report.layers.clear();
    applyAll(report.base, rig,
             [&](const RigLayer& layer, double weight, std::optional<std::size_t> state, const RigValues& values) {
                 report.layers.push_back({layer.label,
                                          state,
                                          layer.priority,
                                          weight,
                                          {layer.armLength.enabled, layer.socketOffset.enabled, layer.tilt.enabled,
                                           layer.fieldOfView.enabled},
                                          values});
             });
    report.tags.clear();
    if (m_tags) {
        report.tags = *m_tags;
    }
    if (m_isLockedOn) {
        report.tags.emplace_back(lockedOnTag);
    }
}

bool StateStack::has(const GameplayTag& wanted) const {
    const auto isMetBy = [&](std::string_view held) { return meets(held, wanted.tag); };
    return (m_isLockedOn && isMetBy(lockedOnTag)) || (m_tags && std::ranges::any_of(*m_tags, isMetBy));
}

bool StateStack::applies(const RigState& state) const {
    const auto isHeld = [this](const GameplayTag& tag) { return has(tag); };
    return std::ranges::all_of(state.requiredTags, isHeld) && std::ranges::none_of(state.blockedTags, isHeld);
}

} // namespace twoshot
