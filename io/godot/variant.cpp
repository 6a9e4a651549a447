#include "io/godot/variant.h"

#include <algorithm>
#include <unordered_map>

namespace twoshot::godot {
namespace {

std::unordered_map<const char*, Name> names;

void destroyValue(Type type, void* value) {
    engine().destroy[static_cast<std::size_t>(type)](value);
}

} // namespace

Variant::Variant(const char* text) {
    if (text) {
        void* string = nullptr;
        engine().makeString(&string, text, std::ssize(std::string_view(text)));
        *this = Variant(Type::String, &string);
        destroyValue(Type::String, &string);
    }
}

Variant::Variant(std::span<const double> numbers) {
    std::array<float, 4> vector{};
    std::ranges::transform(numbers, vector.begin(), [](double number) { return static_cast<float>(number); });
    const Type type = numbers.size() == 2 ? Type::Vector2 : numbers.size() == 3 ? Type::Vector3 : Type::Quaternion;
    engine().toVariant[static_cast<std::size_t>(type)](this, &vector);
}

Variant Variant::emptyOf(Type type) {
    Variant made;
    CallError error;
    engine().construct(type, &made, nullptr, 0, &error);
    return made;
}

std::optional<double> Variant::number() const {
    const Type kind = type();
    return kind >= Type::Bool && kind <= Type::Float ? std::optional(as<double>(Type::Float)) : std::nullopt;
}

std::optional<std::int64_t> Variant::integer() const {
    const Type kind = type();
    return kind == Type::Bool || kind == Type::Int ? std::optional(as<std::int64_t>(Type::Int)) : std::nullopt;
}

std::optional<std::string> Variant::text() const {
    if (type() != Type::String && type() != Type::StringName) {
        return std::nullopt;
    }
    void* string = as<void*>(Type::String);
    std::string text(static_cast<std::size_t>(engine().readString(&string, nullptr, 0)), ' ');
    engine().readString(&string, text.data(), std::ssize(text));
    destroyValue(Type::String, &string);
    return text;
}

std::optional<std::string> Variant::bytes() const {
    if (type() != Type::Bytes) {
        return std::nullopt;
    }
    auto packed = as<std::array<void*, 2>>(Type::Bytes);
    const auto count = static_cast<std::size_t>(size());
    std::string bytes(count == 0 ? "" : engine().byteAt(&packed, 0), count);
    destroyValue(Type::Bytes, &packed);
    return bytes;
}

bool Variant::readInto(std::span<double> numbers) const {
    const Type kind = type();
    const std::size_t count = kind == Type::Vector2                               ? 2
                              : kind == Type::Vector3                             ? 3
                              : kind == Type::Vector4 || kind == Type::Quaternion ? 4
                                                                                  : 0;
    if (count == numbers.size()) {
        std::copy_n(as<std::array<float, 4>>(kind).begin(), count, numbers.begin());
    }
    return count == numbers.size();
}

Variant Variant::operator[](const Variant& key) const {
    Variant value;
    bool isValid = false;
    engine().get(this, &key, &value, &isValid);
    return isValid ? value : Variant();
}

void Variant::set(const Variant& key, const Variant& value) {
    bool isValid = false;
    engine().set(this, &key, &value, &isValid);
}

Variant Variant::call(const char* method, std::initializer_list<const Variant*> arguments) const {
    Variant result;
    CallError error;
    engine().call(this, &nameOf(method).bare, reinterpret_cast<const void* const*>(arguments.begin()),
                  std::ssize(arguments), &result, &error);
    return result;
}

const Name& nameOf(const char* literal) {
    Name& name = names[literal];
    if (name.key.isNil()) {
        engine().makeName(&name.bare, literal);
        name.key = Variant(Type::StringName, &name.bare);
    }
    return name;
}

void forgetNames() {
    for (auto& [literal, name] : names) {
        destroyValue(Type::StringName, &name.bare);
    }
    names.clear();
}

} // namespace twoshot::godot
