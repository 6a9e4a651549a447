#pragma once

#include "io/godot/interface.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace twoshot::godot {

/// Any value of Godot's, in a build with single precision. A dictionary, an array or an object is held by reference.
class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine().copyVariant(this, &other); }
    Variant& operator=(Variant other) {
        std::swap(m_bytes, other.m_bytes);
        return *this;
    }
    ~Variant() { engine().destroyVariant(this); }

    // Implicit, so that a value reads as itself at a call.
    Variant(bool flag) : Variant(Type::Bool, &flag) {}
    Variant(std::int64_t number) : Variant(Type::Int, &number) {}
    Variant(std::int32_t number) : Variant(std::int64_t{number}) {}
    Variant(std::uint32_t number) : Variant(std::int64_t{number}) {}
    Variant(std::uint64_t number) : Variant(static_cast<std::int64_t>(number)) {}
    Variant(double number) : Variant(Type::Float, &number) {}
    /// Null is nil.
    Variant(const char* text);
    /// Two numbers make a Vector2, three a Vector3 and four a Quaternion.
    explicit Variant(std::span<const double> numbers);
    template <std::size_t Count>
    explicit Variant(const double (&numbers)[Count]) : Variant(std::span<const double>(numbers)) {}

    Variant(Type type, const void* value) { engine().toVariant[static_cast<std::size_t>(type)](this, value); }
    static Variant emptyOf(Type type);

    Type type() const { return engine().typeOf(this); }
    bool isNil() const { return type() == Type::Nil; }

    // Each is empty or false for a value of another kind.
    std::optional<double> number() const;
    std::optional<std::int64_t> integer() const;
    std::optional<std::string> text() const;
    std::optional<std::string> bytes() const;
    /// From a vector with as many numbers.
    bool readInto(std::span<double> numbers) const;
    /// Of an array.
    std::int64_t size() const { return call("size").integer().value_or(0); }

    /// A dictionary's entry, an array's element or an object's property. Nil if there is none.
    Variant operator[](const Variant& key) const;
    void set(const Variant& key, const Variant& value);

    /// `method` must be a literal.
    Variant call(const char* method, std::initializer_list<const Variant*> arguments = {}) const;

private:
    template <class Value>
    Value as(Type type) const {
        Value value{};
        engine().fromVariant[static_cast<std::size_t>(type)](&value, this);
        return value;
    }

    std::array<std::uint64_t, 3> m_bytes = {};
};

/// A StringName, as Godot's functions take it and as a key.
struct Name {
    void* bare = nullptr;
    Variant key;
};

/// Each is made once. The text must be a literal.
const Name& nameOf(const char* literal);
/// Before Godot unloads the extension.
void forgetNames();

} // namespace twoshot::godot
