#pragma once

#include "core/base/text.h"

#include <cstdint>
#include <string>
#include <vector>

namespace twoshot {

enum class Severity : std::uint8_t { Warning, Error };

/// Something wrong with a file or a value.
struct Issue {
    Severity severity = Severity::Error;
    /// The setting, as a JSON pointer. Empty when the fault is in the file as a whole or in its syntax.
    std::string pointer;
    Phrase message;
};

using Issues = std::vector<Issue>;

Issue errorAt(std::string pointer, Text text, std::vector<std::string> arguments = {});
Issue warningAt(std::string pointer, Text text, std::vector<std::string> arguments = {});

/// The first error, or null when there are only warnings.
const Issue* firstError(const Issues& issues);

/// `FILE: /json/pointer: message`, with the message given in the reader's language.
std::string issueLine(std::string_view file, const Issue& issue, std::string_view message);

} // namespace twoshot
