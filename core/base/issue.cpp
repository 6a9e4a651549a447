#include "core/base/issue.h"

#include <algorithm>

namespace twoshot {

Issue errorAt(std::string pointer, Text text, std::vector<std::string> arguments) {
    return {Severity::Error, std::move(pointer), {text, std::move(arguments)}};
}

Issue warningAt(std::string pointer, Text text, std::vector<std::string> arguments) {
    return {Severity::Warning, std::move(pointer), {text, std::move(arguments)}};
}

const Issue* firstError(const Issues& issues) {
    const auto found = std::ranges::find(issues, Severity::Error, &Issue::severity);
    return found == issues.end() ? nullptr : &*found;
}

std::string issueLine(std::string_view file, const Issue& issue, std::string_view message) {
    std::string line;
    for (const std::string_view place : {file, std::string_view(issue.pointer)}) {
        if (!place.empty()) {
            line.append(place).append(": ");
        }
    }
    return line.append(message);
}

} // namespace twoshot
