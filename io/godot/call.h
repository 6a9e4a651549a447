#pragma once

#include "io/godot/marshalling.h"
#include "io/godot/runtime.h"

#include <functional>

namespace twoshot::godot {

/// One call from a script. It hands out the arguments as C takes them, and gathers what the function gives.
class Call {
public:
    Call(Runtime& runtime, std::span<const Variant* const> arguments)
        : m_runtime(runtime), m_arguments(arguments), m_reader(runtime.library()) {}

    Runtime& runtime() const { return m_runtime; }
    Reader& reader() { return m_reader; }
    /// Nil past the last.
    const Variant& argument(std::size_t index) const {
        return index < m_arguments.size() ? *m_arguments[index] : m_nil;
    }

    template <class Value>
    Value in(std::size_t index) {
        Value value{};
        m_reader.read("an argument", argument(index), value);
        return value;
    }

    const double* inPoint(std::size_t index);

    template <class Value>
    Value* out() {
        auto* value = m_reader.keep<Value>();
        m_result = [value] { return variantOf(*value); };
        return value;
    }

    double* outPoint();
    char* outText();
    /// For the reason of a refusal.
    char* message() { return m_message = m_reader.keep<char>(textSize); }
    static constexpr std::size_t textSize = 8192;

    /// Gives what the function wrote, or else true. A refusal gives nil, and the runtime keeps the reason.
    template <class Function, class... Arguments>
    Variant status(Function function, Arguments... arguments) {
        return m_reader.error().empty() ? outcomeOf(function(arguments...)) : fail(m_reader.error());
    }

    /// The same for a function that cannot refuse.
    template <class Function, class... Arguments>
    Variant value(Function function, Arguments... arguments) {
        if (!m_reader.error().empty()) {
            return fail(m_reader.error());
        }
        const auto returned = function(arguments...);
        return m_result ? m_result() : variantOf(returned);
    }

    Variant fail(std::string reason) const;

private:
    template <class Value>
    static Variant variantOf(const Value& value) {
        if constexpr (Struct<Value>) {
            return dictionaryOf(value);
        } else if constexpr (std::is_unsigned_v<Value>) {
            return std::uint64_t{value};
        } else {
            return value;
        }
    }

    Variant outcomeOf(TwoshotStatus status) const;

    Runtime& m_runtime;
    std::span<const Variant* const> m_arguments;
    const Variant m_nil;
    Reader m_reader;
    char* m_message = nullptr;
    std::function<Variant()> m_result;
};

} // namespace twoshot::godot
