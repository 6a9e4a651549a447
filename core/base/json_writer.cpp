#include "core/base/json_writer.h"

#include "core/base/numbers.h"
#include "core/base/overloaded.h"

#include <algorithm>

namespace twoshot {
namespace {

std::string jsonString(std::string_view text) {
    constexpr std::string_view special = "\"\\\n\r\t";
    constexpr std::string_view escapes = "\"\\nrt";
    constexpr std::string_view hexDigits = "0123456789abcdef";
    std::string result = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (const std::size_t at = special.find(letter); at != std::string_view::npos) {
            result += {'\\', escapes[at]};
        } else if (code < ' ') {
            result += {'\\', 'u', '0', '0', hexDigits[code / 16], hexDigits[code % 16]};
        } else {
            result += letter;
        }
    }
    return result + '"';
}

bool holdsRows(const Json& value) {
    if (const Json::Array* items = value.array()) {
        return std::ranges::any_of(*items, [](const Json& item) { return item.object() || item.array(); });
    }
    return value.object() && std::ranges::any_of(*value.object(), holdsRows, &Json::Member::value);
}

void writeLines(std::string& text, const Json& value, const std::string& indent, bool isListRow) {
    const Json::Object* members = value.object();
    if (!holdsRows(value) && (isListRow || !members || members->empty())) {
        text += toLine(value);
        return;
    }
    const std::string deeper = indent + "  ";
    const std::size_t count = members ? members->size() : value.array()->size();
    text += members ? '{' : '[';
    for (std::size_t i = 0; i < count; ++i) {
        text.append(i == 0 ? "\n" : ",\n").append(deeper);
        if (members) {
            text.append(jsonString((*members)[i].key)).append(": ");
        }
        writeLines(text, members ? (*members)[i].value : (*value.array())[i], deeper, !members);
    }
    text.append("\n").append(indent).append(members ? "}" : "]");
}

std::string arrayLine(const Json::Array& items) {
    std::string line;
    for (const Json& item : items) {
        line.append(line.empty() ? "" : ", ").append(toLine(item));
    }
    return "[" + line + "]";
}

std::string objectLine(const Json::Object& members) {
    std::string line;
    for (const auto& [key, value] : members) {
        line.append(line.empty() ? "" : ", ").append(jsonString(key)).append(": ").append(toLine(value));
    }
    return line.empty() ? "{}" : "{ " + line + " }";
}

} // namespace

std::string toFileText(const Json& value) {
    std::string text;
    writeLines(text, value, "", false);
    return text + '\n';
}

std::string toLine(const Json& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string("null"); },
                          [](bool flag) { return std::string(flag ? "true" : "false"); },
                          [](const Json::Number& number) {
                              return number.exactDigits.empty() ? shortestText(number.value) : number.exactDigits;
                          },
                          [](const std::string& text) { return jsonString(text); },
                          [](const Json::Array& items) { return arrayLine(items); },
                          [](const Json::Object& members) { return objectLine(members); },
                      },
                      value.value());
}

} // namespace twoshot
