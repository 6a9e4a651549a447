#include "core/base/json.h"

#include <algorithm>

namespace twoshot {

Json::Json(bool flag) : m_value(flag) {}

Json::Json(double number) : m_value(Number{number}) {}

Json::Json(Number number) : m_value(std::move(number)) {}

Json::Json(const char* text) : m_value(std::string(text)) {}

Json::Json(std::string text) : m_value(std::move(text)) {}

Json::Json(Array items) : m_value(std::move(items)) {}

Json::Json(Object members) : m_value(std::move(members)) {}

const double* Json::number() const {
    const auto* number = std::get_if<Number>(&m_value);
    return number ? &number->value : nullptr;
}

const Json* Json::member(std::string_view key) const {
    const Object* members = object();
    if (!members) {
        return nullptr;
    }
    const auto found = std::ranges::find(*members, key, &Member::key);
    return found == members->end() ? nullptr : &found->value;
}

bool Json::operator==(const Json& other) const {
    return m_value == other.m_value;
}

std::string childPointer(std::string_view parent, std::string_view key) {
    std::string pointer(parent);
    pointer += '/';
    for (const char letter : key) {
        if (letter == '~') {
            pointer += "~0";
        } else if (letter == '/') {
            pointer += "~1";
        } else {
            pointer += letter;
        }
    }
    return pointer;
}

std::string childPointer(std::string_view parent, std::size_t index) {
    return childPointer(parent, std::to_string(index));
}

} // namespace twoshot
