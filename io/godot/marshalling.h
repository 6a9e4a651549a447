#pragma once

#include "core/capi/twoshot.h"
#include "io/godot/variant.h"

#include <memory>
#include <vector>

// Between Godot's values and the C interface's. A struct is a dictionary with the members' names, a list is an array,
// and an asset is its file name.
namespace twoshot::godot {

#include "io/godot/structs.inc"

template <class Type>
concept Struct = requires(Type value) { setDefaults(value); };

/// What it reads may point into it.
class Reader {
public:
    explicit Reader(const TwoshotLibrary* library) : m_library(library) {}

    /// Empty while all is well.
    const std::string& error() const { return m_error; }

    /// Nil leaves the value as it is.
    template <class Value>
    void read(const char* name, const Variant& given, Value& value) {
        if (!given.isNil() && !convert(given, value) && m_error.empty()) {
            m_error = std::string(name) + " is of the wrong type";
        }
    }

    template <class Value>
    Value* keep(std::size_t count = 1) {
        const auto values = std::make_shared<std::vector<Value>>(count);
        m_kept.push_back(values);
        if constexpr (Struct<Value>) {
            for (Value& value : *values) {
                setDefaults(value);
            }
        }
        return values->data();
    }

private:
    /// Reads a struct's members from a dictionary.
    struct Members {
        template <class Value>
        void operator()(const char* name, Value& value) {
            reader.read(name, entry(name), value);
        }

        /// `count` counts groups of `group` values.
        template <class Value>
        void operator()(const char* name, const Value*& list, std::uint32_t& count, std::int64_t group) {
            const Variant array = entry(name);
            if (array.type() != Type::Array) {
                reader.m_error = array.isNil() ? reader.m_error : std::string(name) + " is not an array";
                return;
            }
            auto* values = reader.keep<Value>(static_cast<std::size_t>(array.size()));
            for (std::int64_t i = 0; i < array.size(); ++i) {
                reader.read(name, array[i], values[i]);
            }
            list = values;
            count = static_cast<std::uint32_t>(array.size() / group);
        }

        Variant entry(const char* name) {
            Variant value = dictionary[nameOf(name).key];
            found += value.isNil() ? 0 : 1;
            return value;
        }

        Reader& reader;
        const Variant& dictionary;
        std::int64_t found = 0;
    };

    static bool convert(const Variant& given, double& number);
    bool convert(const Variant& given, const char*& text);
    bool convert(const Variant& given, TwoshotAsset*& asset);
    bool convert(const Variant& given, const TwoshotAsset*& asset);
    /// A misspelt member would otherwise do nothing, in silence.
    void checkKeys(const Variant& dictionary, const std::vector<std::string_view>& members);

    template <std::integral Integer>
    static bool convert(const Variant& given, Integer& number) {
        number = static_cast<Integer>(given.integer().value_or(0));
        return given.integer().has_value();
    }

    template <std::size_t Count>
    static bool convert(const Variant& given, double (&numbers)[Count]) {
        return given.readInto(numbers);
    }

    template <class Value>
    bool convert(const Variant& given, const Value*& pointer) {
        auto* value = keep<Value>();
        pointer = value;
        return convert(given, *value);
    }

    template <Struct Whole>
    bool convert(const Variant& given, Whole& whole) {
        if (given.type() != Type::Dictionary) {
            return false;
        }
        Members members{*this, given};
        visitMembers(whole, members);
        if (members.found < given.size()) {
            std::vector<std::string_view> names;
            auto list = [&](const char* name, auto&&... /*member*/) { names.emplace_back(name); };
            visitMembers(whole, list);
            checkKeys(given, names);
        }
        return true;
    }

    const TwoshotLibrary* m_library;
    std::string m_error;
    std::vector<std::shared_ptr<void>> m_kept;
};

/// What a struct points to is left out, but for text.
template <Struct Whole>
Variant dictionaryOf(Whole whole) {
    Variant dictionary = Variant::emptyOf(Type::Dictionary);
    auto write = [&]<class Value>(const char* name, const Value& value, auto&&... /*count*/) {
        if constexpr (!std::is_pointer_v<Value> || std::is_same_v<Value, const char*>) {
            dictionary.set(nameOf(name).key, Variant(value));
        }
    };
    visitMembers(whole, write);
    return dictionary;
}

} // namespace twoshot::godot
