#include "core/base/json_reader.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace twoshot {
namespace {

constexpr std::size_t maxNesting = 64;
constexpr std::size_t maxListLength = 1'000'000;
constexpr std::string_view whiteSpace = " \t\r\n";

/// Returns where the comment ends. One that is never closed is left for the parser to refuse.
std::size_t blankComment(std::string& text, std::size_t start) {
    const bool isLine = text[start + 1] == '/';
    const std::size_t closing = isLine ? text.find_first_of("\r\n", start) : text.find("*/", start + 2);
    const std::size_t end = std::min(closing, text.size()) + (isLine ? 0 : 2);
    for (std::size_t i = start; i < end && end <= text.size(); ++i) {
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return end;
}

/// nlohmann/json 3.11 takes no trailing commas and does not report comments, so both are turned into spaces first.
/// Lines and columns stay as they were. Returns whether there were any comments.
bool blankCommentsAndTrailingCommas(std::string& text) {
    bool hadComments = false;
    std::size_t previous = 0;
    char beforePrevious = '[';
    for (std::size_t i = 0; i < text.size(); i = text.find_first_not_of(whiteSpace, i + 1)) {
        if (text[i] == '/' && (text[i + 1] == '/' || text[i + 1] == '*')) {
            hadComments = true;
            i = blankComment(text, i) - 1;
            continue;
        }
        if ((text[i] == ']' || text[i] == '}') && text[previous] == ',' && beforePrevious != '[' &&
            beforePrevious != '{') {
            text[previous] = ' ';
        }
        beforePrevious = text[std::exchange(previous, i)];
        for (const bool isString = text[i] == '"'; isString && ++i < text.size() && text[i] != '"';) {
            i += text[i] == '\\' ? 1U : 0U;
        }
    }
    return hadComments;
}

/// The message's first two slots are the line and column of `offset`.
Issue syntaxError(std::string_view text, std::size_t offset, Text message, std::string detail = {}) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto characters = std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
    return errorAt(
        "", message,
        {std::to_string(std::ranges::count(before, '\n') + 1), std::to_string(characters + 1), std::move(detail)});
}

/// Names the likely cause from the text at which the parser stopped.
Issue explainSyntaxError(std::string_view text, std::size_t offset, int errorId) {
    constexpr int numberOverflow = 406;
    constexpr std::string_view separators = " \t\r\n,:[]{}";
    if (offset >= text.size()) {
        return syntaxError(text, offset, uiText("Json", "line %1, column %2: the file ends before its JSON does"));
    }
    const bool isSeparator = separators.find(text[offset]) != std::string_view::npos;
    const std::size_t start = isSeparator ? offset : text.substr(0, offset).find_last_of(separators) + 1;
    const std::string_view word = text.substr(start, isSeparator ? 1 : text.find_first_of(separators, offset) - start);
    if (word.starts_with("<<<<<<<") || word.starts_with("=======") || word.starts_with(">>>>>>>")) {
        return syntaxError(text, start, uiText("Json", "line %1, column %2: a merge conflict is still unresolved"));
    }
    if (errorId == numberOverflow) {
        return syntaxError(text, start, uiText("Json", "line %1, column %2: the number %3 is too large"),
                           excerpt(word));
    }
    // A UTF-8 character that is cut short, or that has no first byte.
    if ((offset > 0 && (text[offset - 1] & 0xC0) == 0xC0) || (text[offset] & 0xC0) == 0x80) {
        return syntaxError(text, offset,
                           uiText("Json", "line %1, column %2: this text is not Unicode; save the file as UTF-8"));
    }
    return syntaxError(
        text, start,
        uiText("Json", "line %1, column %2: not valid JSON at %3; check the commas, brackets and straight quotes here"),
        excerpt(word));
}

/// Builds a Json from the parser's events.
class Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(std::string_view text, ListLimit limitOf, ParsedJson& parsed)
        : m_text(text), m_limitOf(limitOf), m_parsed(parsed) {}

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return addInteger(value); }
    bool number_unsigned(number_unsigned_t value) override { return addInteger(value); }
    bool number_float(number_float_t value, const string_t& digits) override { return addNumber(value, digits); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open(Json::Array{}); }
    bool end_array() override { return close(); }
    bool start_object(std::size_t /*size*/) override { return open(Json::Object{}); }
    bool end_object() override { return keysAreUnique() && close(); }

    bool key(string_t& name) override {
        if (m_open.size() == 1 && m_limitOf) {
            m_topListLimit = m_limitOf(name).value_or(maxListLength);
        }
        m_open.back().object()->push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t charactersRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        m_parsed.error = explainSyntaxError(m_text, charactersRead - 1, error.id);
        return false;
    }

private:
    template <class Integer>
    bool addInteger(Integer value) {
        constexpr double longFrom = 1e14;
        const auto number = static_cast<double>(value);
        return std::abs(number) < longFrom ? add(number) : addNumber(number, std::to_string(value));
    }

    bool addNumber(double value, const std::string& digits) {
        const bool isLongInteger = digits.size() > 15 && digits.find_first_not_of("-0123456789") == std::string::npos;
        return add(Json::Number{value, isLongInteger ? digits : ""});
    }

    bool add(Json value) {
        if (m_open.empty()) {
            m_parsed.value = std::move(value);
        } else if (Json::Array* items = m_open.back().array()) {
            items->push_back(std::move(value));
            if (const std::size_t limit = m_open.size() == 2 ? m_topListLimit : maxListLength; items->size() > limit) {
                return refuse(pointerOfOpen(), uiText("Json", "this list holds more than the %1 entries allowed"),
                              {std::to_string(limit)});
            }
        } else {
            m_open.back().object()->back().value = std::move(value);
        }
        return true;
    }

    bool open(Json container) {
        m_open.push_back(std::move(container));
        return m_open.size() <= maxNesting ||
               refuse(excerpt(pointerOfOpen()), uiText("Json", "nested more than %1 levels deep"),
                      {std::to_string(maxNesting)});
    }

    bool close() {
        Json finished = std::move(m_open.back());
        m_open.pop_back();
        return add(std::move(finished));
    }

    // A careless merge leaves a key twice, and taking either value would be a guess.
    bool keysAreUnique() {
        std::vector<std::string_view> keys;
        for (const Json::Member& member : *m_open.back().object()) {
            keys.emplace_back(member.key);
        }
        std::ranges::sort(keys);
        const auto twice = std::ranges::adjacent_find(keys);
        return twice == keys.end() || refuse(childPointer(pointerOfOpen(), excerpt(*twice)),
                                             uiText("Json", "this key is given twice; keep one of the two"));
    }

    /// Of the innermost list or object that is being read.
    std::string pointerOfOpen() const {
        std::string pointer;
        for (const Json& outer : std::span(m_open).first(m_open.size() - 1)) {
            pointer = outer.array() ? childPointer(pointer, outer.array()->size())
                                    : childPointer(pointer, excerpt(outer.object()->back().key));
        }
        return pointer;
    }

    bool refuse(std::string pointer, Text message, std::vector<std::string> arguments = {}) {
        m_parsed.error = errorAt(std::move(pointer), message, std::move(arguments));
        return false;
    }

    std::string_view m_text;
    ListLimit m_limitOf;
    std::size_t m_topListLimit = maxListLength;
    ParsedJson& m_parsed;
    std::vector<Json> m_open;
};

} // namespace

ParsedJson parseJson(std::string_view bytes, ListLimit limitOf) {
    if (bytes.size() > largestFileBytes) {
        return {{}, fileTooLarge()};
    }
    std::string text(bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0));
    if (text.find_first_not_of(whiteSpace) == std::string::npos) {
        return {{}, syntaxError(text, 0, uiText("Json", "line %1, column %2: the file is empty"))};
    }
    // The library would take a zero byte for the end of its input, and ignore what follows.
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        return {{}, syntaxError(text, zero, uiText("Json", "line %1, column %2: a zero byte; this is not UTF-8 text"))};
    }
    ParsedJson parsed{.value = {}, .hadComments = blankCommentsAndTrailingCommas(text)};
    // Every value follows one of these, so they can be counted before any memory is spent on them.
    if (std::cmp_greater(std::ranges::count_if(text, [](char c) { return c == ',' || c == '[' || c == '{'; }),
                         maxJsonValues)) {
        return {{},
                errorAt("", uiText("Json", "the file holds more than the %1 values allowed"),
                        {std::to_string(maxJsonValues)})};
    }
    Builder builder(text, limitOf, parsed);
    nlohmann::json::sax_parse(text, &builder);
    return parsed;
}

Issue fileTooLarge() {
    return errorAt("", uiText("Json", "the file is larger than the %1 MB allowed"),
                   {std::to_string(largestFileBytes >> 20U)});
}

} // namespace twoshot
