#pragma once

#include <array>
#include <cstdint>

// The little of Godot's C interface for extensions that is used here, as it has been since Godot 4.4. Godot hands out
// each function by its name.
namespace twoshot::godot {

enum class Type : std::int32_t {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector2 = 5,
    Vector3 = 9,
    Vector4 = 12,
    Quaternion = 15,
    StringName = 21,
    Dictionary = 27,
    Array = 28,
    Bytes = 29
};
constexpr std::size_t typeCount = 30;

struct CallError {
    std::int32_t error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Initialization {
    /// Classes of the scene may be registered from level 2.
    std::int32_t minimumLevel;
    void* context;
    void (*enter)(void* context, std::int32_t level);
    void (*leave)(void* context, std::int32_t level);
};

struct ClassInfo {
    bool isVirtual = false;
    bool isAbstract = false;
    bool isExposed = true;
    bool isRuntime = false;
    /// The icon, and the hooks for properties, notifications, text and references.
    std::array<const void*, 12> unusedBefore = {};
    void* (*create)(void* context, bool notifies) = nullptr;
    void (*destroy)(void* context, void* instance) = nullptr;
    /// The hooks for reloading and for virtual methods, and the context.
    std::array<const void*, 5> unusedAfter = {};
};

struct PropertyInfo {
    Type type;
    const void* name;
    const void* className;
    std::uint32_t hint;
    const void* hintText;
    std::uint32_t usage;
};

struct MethodInfo {
    const void* name = nullptr;
    const void* context = nullptr;
    void (*call)(const void* context, void* instance, const void* const* arguments, std::int64_t count, void* result,
                 CallError* error) = nullptr;
    const void* typedCall = nullptr;
    std::uint32_t flags = 0;
    bool hasResult = true;
    const PropertyInfo* result = nullptr;
    std::int32_t resultMetadata = 0;
    std::uint32_t argumentCount = 0;
    const void* arguments = nullptr;
    const void* argumentsMetadata = nullptr;
    std::uint32_t defaultCount = 0;
    const void* defaults = nullptr;
};

struct Interface {
    using Any = void (*)();
    using Find = Any (*)(const char* name);
    using Convert = void (*)(void* result, const void* from);

    void* library;
    void (*copyVariant)(void* result, const void* from);
    void (*destroyVariant)(void* variant);
    Type (*typeOf)(const void* variant);
    void (*construct)(Type type, void* result, const void* const* arguments, std::int32_t count, CallError* error);
    void (*call)(const void* variant, const void* method, const void* const* arguments, std::int64_t count,
                 void* result, CallError* error);
    void (*get)(const void* variant, const void* key, void* result, bool* isValid);
    void (*set)(void* variant, const void* key, const void* value, bool* isValid);
    void (*makeString)(void* result, const char* text, std::int64_t size);
    std::int64_t (*readString)(const void* string, char* text, std::int64_t room);
    void (*makeName)(void* result, const char* text);
    const char* (*byteAt)(const void* bytes, std::int64_t index);
    void* (*constructObject)(const void* className);
    void (*setInstance)(void* object, const void* className, void* instance);
    void (*registerClass)(void* library, const void* name, const void* parent, const ClassInfo* info);
    void (*registerMethod)(void* library, const void* className, const MethodInfo* info);
    void (*unregisterClass)(void* library, const void* name);
    /// By type.
    std::array<Convert, typeCount> toVariant;
    std::array<Convert, typeCount> fromVariant;
    std::array<void (*)(void* value), typeCount> destroy;
};

/// Godot loads an extension once, so there is one.
const Interface& engine();
/// False if Godot lacks a function.
bool connectToEngine(Interface::Find find, void* library);

} // namespace twoshot::godot
