#include "core/base/json_survey.h"

#include <algorithm>
#include <span>

namespace twoshot {
namespace {

constexpr std::size_t deepestNesting = 64;
/// No table allows a longer list.
constexpr std::size_t longestList = 1'000'000;
/// More than Twoshot can write into a file of the largest size.
/// A smaller file is quickly read whole, and then all of its errors can be given.
constexpr std::size_t largeFrom = std::size_t{1} << 20U;

std::size_t endOfString(std::string_view text, std::size_t opening) {
    std::size_t i = opening + 1;
    while (i < text.size() && text[i] != '"') {
        i += text[i] == '\\' ? 2U : 1U;
    }
    return i;
}

/// One past the comment that starts at `offset`, or `offset` when no whole comment does.
std::size_t endOfComment(std::string_view text, std::size_t offset) {
    if (text.substr(offset, 2) == "//") {
        return std::min(text.find_first_of("\r\n", offset), text.size());
    }
    const std::size_t closing = text.substr(offset, 2) == "/*" ? text.find("*/", offset + 2) : std::string_view::npos;
    return closing == std::string_view::npos ? offset : closing + 2;
}

class Survey {
public:
    Survey(std::string& text, ListCheck check) : m_text(text), m_check(text.size() >= largeFrom ? check : nullptr) {}

    ParsedJson run() {
        for (std::size_t i = 0; i < m_text.size() && !m_found.error; ++i) {
            const char letter = m_text[i];
            if (letter == ' ' || letter == '\n' || letter == '\t' || letter == '\r') {
                continue;
            }
            if (letter != '/') {
                i = take(letter, i);
            } else if (const std::size_t end = endOfComment(m_text, i); end > i) {
                std::ranges::replace_if(
                    std::span(m_text).subspan(i, end - i), [](char byte) { return byte != '\n'; }, ' ');
                m_found.hadComments = true;
                i = end - 1;
            } else {
                // The parser will stop here too.
                break;
            }
        }
        return std::move(m_found);
    }

private:
    struct Opening {
        std::size_t offset;
        std::size_t length = 0;
    };

    /// Gives the offset of the last letter that it took.
    std::size_t take(char letter, std::size_t offset) {
        const bool closes = letter == ']' || letter == '}';
        const bool mayStartAValue = m_previous == '[' || m_previous == '{' || m_previous == ',';
        if (mayStartAValue && !closes && !m_open.empty()) {
            count(offset);
        }
        if (closes && m_trailingComma) {
            m_text[*m_trailingComma] = ' ';
        }
        m_trailingComma =
            letter == ',' && m_previous != '[' && m_previous != '{' ? std::optional(offset) : std::nullopt;
        m_previous = letter;

        if (letter == '"') {
            const std::size_t end = endOfString(m_text, offset);
            m_topKey = m_open.size() == 1 ? std::string_view(m_text).substr(offset + 1, end - offset - 1) : m_topKey;
            return end;
        }
        if (letter == '[' || letter == '{') {
            open(offset);
        } else if (closes && !m_open.empty()) {
            close(letter == ']');
        }
        return offset;
    }

    void count(std::size_t offset) {
        if (++m_open.back().length > longestList) {
            refuse(m_open.back().offset,
                   uiText("Json", "line %1, column %2: this list holds more than the %3 entries allowed"), longestList);
        } else if (++m_values > mostJsonValues) {
            refuse(offset, uiText("Json", "line %1, column %2: the file holds more than the %3 values allowed"),
                   mostJsonValues);
        }
    }

    void open(std::size_t offset) {
        m_open.push_back({offset});
        if (m_open.size() > deepestNesting) {
            refuse(offset, uiText("Json", "line %1, column %2: nested more than %3 levels deep"), deepestNesting);
        }
    }

    void close(bool isAList) {
        if (m_check && isAList && m_open.size() == 2) {
            m_found.error = m_check(m_topKey, m_open.back().length);
        }
        m_open.pop_back();
    }

    void refuse(std::size_t offset, Text message, std::size_t limit) {
        m_found.error = syntaxError(m_text, offset, message, std::to_string(limit));
    }

    std::string& m_text;
    ListCheck m_check;
    ParsedJson m_found;
    std::vector<Opening> m_open;
    std::size_t m_values = 0;
    char m_previous = '[';
    std::optional<std::size_t> m_trailingComma;
    std::string_view m_topKey;
};

} // namespace

ParsedJson surveyJson(std::string& text, ListCheck check) {
    return Survey(text, check).run();
}

Issue syntaxError(std::string_view text, std::size_t offset, Text message, std::string detail) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto characters = std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
    return errorAt(
        "", message,
        {std::to_string(std::ranges::count(before, '\n') + 1), std::to_string(characters + 1), std::move(detail)});
}

} // namespace twoshot
