#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace twoshot {

/// A JSON value whose objects keep their order. It keeps the JSON library out of every header.
class Json {
public:
    struct Member;
    using Array = std::vector<Json>;
    using Object = std::vector<Member>;

    struct Number {
        double value = 0;
        /// The digits of an integer too long for a double, so that another tool's ids survive a save.
        std::string exactDigits = {};

        bool operator==(const Number&) const = default;
    };

    using Value = std::variant<std::monostate, bool, Number, std::string, Array, Object>;

    // Implicit, so that a value reads as itself at a call.
    Json() = default;
    Json(bool flag);
    Json(double number);
    Json(Number number);
    Json(const char* text);
    Json(std::string text);
    Json(Array items);
    Json(Object members);

    const Value& value() const { return m_value; }
    bool isNull() const { return std::holds_alternative<std::monostate>(m_value); }

    // Each returns null when the value is of another type.
    const bool* flag() const { return std::get_if<bool>(&m_value); }
    const double* number() const;
    const std::string* text() const { return std::get_if<std::string>(&m_value); }
    const Array* array() const { return std::get_if<Array>(&m_value); }
    Array* array() { return std::get_if<Array>(&m_value); }
    const Object* object() const { return std::get_if<Object>(&m_value); }
    Object* object() { return std::get_if<Object>(&m_value); }
    const Json* member(std::string_view key) const;

    bool operator==(const Json& other) const;

private:
    Value m_value;
};

struct Json::Member {
    std::string key;
    Json value;

    bool operator==(const Member&) const = default;
};

/// Extends a JSON pointer by one step.
std::string childPointer(std::string_view parent, std::string_view key);
std::string childPointer(std::string_view parent, std::size_t index);

} // namespace twoshot
