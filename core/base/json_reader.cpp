#include "core/base/json_reader.h"

#include "core/base/json_survey.h"
#include "core/base/unicode.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace twoshot {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

Issue explainSyntaxError(std::string_view text, std::size_t offset, const std::string& token,
                         const nlohmann::json::exception& error) {
    constexpr int numberOverflow = 406;
    const std::string_view complaint = error.what();
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    if (error.id == numberOverflow) {
        return syntaxError(text, offset + 1 - token.size(),
                           uiText("Json", "line %1, column %2: the number %3 is too large"), excerpt(token));
    }
    if (rest.empty()) {
        return syntaxError(text, offset, uiText("Json", "line %1, column %2: the file ends before its JSON does"));
    }
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>")) {
        return syntaxError(text, offset, uiText("Json", "line %1, column %2: a merge conflict is still unresolved"));
    }
    if (complaint.find("UTF-8") != std::string_view::npos) {
        return syntaxError(text, offset,
                           uiText("Json", "line %1, column %2: this text is not Unicode; save the file as UTF-8"));
    }
    if (complaint.find("invalid literal") != std::string_view::npos) {
        constexpr std::string_view separators = " \t\r\n,:[]{}";
        const std::size_t start = text.substr(0, offset).find_last_of(separators) + 1;
        const std::string_view word = text.substr(start, text.find_first_of(separators, start + 1) - start);
        return syntaxError(text, start,
                           uiText("Json", "line %1, column %2: not valid JSON: %3; put text in straight double quotes"),
                           excerpt(word));
    }
    // The library says "... while parsing value - <what is wrong>; last read: <bytes of the file>".
    std::string_view reason = complaint.substr(complaint.find(" - ") + 3);
    reason = reason.substr(0, reason.find("; last read"));
    return syntaxError(text, offset, uiText("Json", "line %1, column %2: not valid JSON: %3"), std::string(reason));
}

/// Builds a Json from the parser's events.
class Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(std::string_view text, ParsedJson& parsed) : m_text(text), m_parsed(parsed) {}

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
        m_open.back().object()->push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t charactersRead, const std::string& token,
                     const nlohmann::json::exception& error) override {
        m_parsed.error = explainSyntaxError(m_text, charactersRead - 1, token, error);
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
        } else {
            m_open.back().object()->back().value = std::move(value);
        }
        return true;
    }

    bool open(Json container) {
        m_open.push_back(std::move(container));
        return true;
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
        if (twice == keys.end()) {
            return true;
        }
        std::string pointer;
        for (const Json& outer : std::span(m_open).first(m_open.size() - 1)) {
            pointer = outer.array() ? childPointer(pointer, outer.array()->size())
                                    : childPointer(pointer, excerpt(outer.object()->back().key));
        }
        m_parsed.error = errorAt(childPointer(pointer, excerpt(*twice)),
                                 uiText("Json", "this key is given twice; keep one of the two"));
        return false;
    }

    std::string_view m_text;
    ParsedJson& m_parsed;
    std::vector<Json> m_open;
};

} // namespace

ParsedJson parseJson(std::string_view bytes, ListCheck check) {
    if (bytes.size() > largestFileBytes) {
        return {{}, fileTooLarge()};
    }
    std::optional<std::string> text = toUtf8(bytes);
    if (!text) {
        return {{}, errorAt("", uiText("Json", "the file's UTF-16 text is damaged"))};
    }
    if (text->find_first_not_of(whiteSpace) == std::string::npos) {
        return {{}, syntaxError(*text, 0, uiText("Json", "line %1, column %2: the file is empty"))};
    }
    // The library takes a zero byte for the end of its input, and would ignore what follows.
    if (const std::size_t zero = text->find('\0'); zero != std::string::npos) {
        return {{},
                syntaxError(*text, zero, uiText("Json", "line %1, column %2: a zero byte; this is not a text file"))};
    }
    ParsedJson parsed = surveyJson(*text, check);
    if (!parsed.error) {
        Builder builder(*text, parsed);
        nlohmann::json::sax_parse(*text, &builder);
    }
    return parsed;
}

Issue fileTooLarge() {
    return errorAt("", uiText("Json", "the file is larger than the %1 MB allowed"),
                   {std::to_string(largestFileBytes >> 20U)});
}

} // namespace twoshot
