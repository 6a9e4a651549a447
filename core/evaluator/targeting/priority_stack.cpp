#include "core/evaluator/targeting/priority_stack.h"

#include <utility>

namespace twoshot {

void PriorityStack::push(const Name& name, const Preset& preset, double priority) {
    pop(name);
    insert({PresetSource::Push, 0, name, preset, priority});
    if (std::cmp_greater(std::ranges::count(m_requests, PresetSource::Push, &PresetRequest::source), maxPushes)) {
        const auto weakest =
            std::ranges::find(m_requests.rbegin(), m_requests.rend(), PresetSource::Push, &PresetRequest::source);
        m_requests.erase(std::next(weakest).base());
    }
}

void PriorityStack::pop(const Name& name) {
    std::erase_if(m_requests,
                  [&](const PresetRequest& entry) { return entry.source == PresetSource::Push && entry.name == name; });
}

void PriorityStack::keep(PresetSource source, std::uint64_t id, std::string_view name, const Preset& preset,
                         double priority) {
    const auto existing = std::ranges::find_if(
        m_requests, [&](const PresetRequest& entry) { return entry.source == source && entry.id == id; });
    if (existing != m_requests.end()) {
        if (preset && existing->priority == priority) {
            existing->preset = preset;
            existing->name = name;
            return;
        }
        m_requests.erase(existing);
    }
    if (preset) {
        insert({source, id, name, preset, priority});
    }
}

void PriorityStack::insert(PresetRequest entry) {
    const auto beneath = std::ranges::find_if(m_requests, [&](const PresetRequest& other) {
        return entry.source == PresetSource::Base ? other.priority < entry.priority : other.priority <= entry.priority;
    });
    m_requests.insert(beneath, std::move(entry));
}

} // namespace twoshot
