#include "core/evaluator/types/action_requests.h"

namespace twoshot {

ActionCast::ActionCast(std::vector<ActionRole> roles)
    : m_roles(std::make_shared<std::vector<ActionRole>>(std::move(roles))) {
    auto bindings = std::make_shared<std::vector<RoleBinding>>();
    for (const ActionRole& role : *m_roles) {
        bindings->push_back({role.name, role.actor});
    }
    m_bindings = std::move(bindings);
}

} // namespace twoshot
