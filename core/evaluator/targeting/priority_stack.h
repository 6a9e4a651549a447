#pragma once

#include "core/evaluator/types/frame.h"

#include <algorithm>

namespace twoshot {

/// One more push drops the one with the lowest priority, and of those the oldest.
constexpr std::size_t maxPushes = 64;

/// The requests for lock-on presets, by priority. The highest wins, and the newest on a tie. The base preset counts as
/// the oldest.
class PriorityStack {
public:
    /// Highest priority first.
    const std::vector<PresetRequest>& requests() const { return m_requests; }

    /// The winning preset. It is empty if there are no requests.
    const Preset& top() const { return m_requests.empty() ? m_none : m_requests.front().preset; }

    bool holds(PresetSource source, std::uint64_t id) const {
        return std::ranges::any_of(
            m_requests, [&](const PresetRequest& entry) { return entry.source == source && entry.id == id; });
    }

    /// Adds a request, replacing any push of the same name.
    void push(const Name& name, const Preset& preset, double priority);
    void pop(const Name& name);

    /// Adds or updates the request of a source that asks on every step. An update keeps its age. An empty preset
    /// removes it.
    void keep(PresetSource source, std::uint64_t id, std::string_view name, const Preset& preset, double priority);

    /// Removes the requests from `source` for whose ids `hasLapsed` returns true.
    template <class HasLapsed>
    void release(PresetSource source, HasLapsed hasLapsed) {
        std::erase_if(m_requests,
                      [&](const PresetRequest& entry) { return entry.source == source && hasLapsed(entry.id); });
    }

    void preallocate(std::size_t requests) { m_requests.reserve(requests); }

private:
    void insert(PresetRequest entry);

    std::vector<PresetRequest> m_requests;
    Preset m_none;
};

} // namespace twoshot
