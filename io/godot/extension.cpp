// Registers the class TwoshotRuntime, which the add-on's scripts call.
#include "io/godot/call.h"

#include <utility>

#ifdef _WIN32
#define TWOSHOT_GODOT_ENTRY __declspec(dllexport)
#else
#define TWOSHOT_GODOT_ENTRY TWOSHOT_API
#endif

namespace twoshot::godot {
namespace {

constexpr std::int32_t sceneLevel = 2;
constexpr const char* className = "TwoshotRuntime";

struct Method {
    const char* name;
    Variant (*run)(Call& call);
};

template <auto Member>
Variant member(Call& call) {
    return (call.runtime().*Member)(call);
}

constexpr Method methods[] = {
    {"load_asset", member<&Runtime::loadAsset>},
    {"has_asset",
     [](Call& call) {
         return Variant(twoshot_library_find(call.runtime().library(), call.in<const char*>(0)) != nullptr);
     }},
    {"add_actor", member<&Runtime::addActor>},
    {"add_point", member<&Runtime::addPoint>},
    {"step", member<&Runtime::step>},
    {"load_trace", member<&Runtime::loadTrace>},
    {"step_trace", member<&Runtime::stepTrace>},
    {"compare_trace", member<&Runtime::compareTrace>},
    {"start_live_tune", startLiveTune},
    {"get_frame", [](Call& call) { return dictionaryOf(call.runtime().frame()); }},
    {"get_error", [](Call& call) { return Variant(std::exchange(call.runtime().error, {}).c_str()); }},
    {"keep_moment", member<&Runtime::keepMoment>},
    {"return_to_moment", member<&Runtime::returnToMoment>},
#include "io/godot/functions.inc"
};

/// It outlasts every scene, so that what was tuned survives a reload.
std::shared_ptr<TwoshotLibrary> sharedLibrary;

void runMethod(const void* method, void* runtime, const void* const* arguments, std::int64_t count, void* result,
               CallError* error) {
    Call call(*static_cast<Runtime*>(runtime),
              {reinterpret_cast<const Variant* const*>(arguments), static_cast<std::size_t>(count)});
    *static_cast<Variant*>(result) = static_cast<const Method*>(method)->run(call);
    *error = {};
}

void* createRuntime(void* /*context*/, bool /*notifies*/) {
    void* object = engine().constructObject(&nameOf("RefCounted").bare);
    engine().setInstance(object, &nameOf(className).bare, new Runtime(sharedLibrary));
    return object;
}

void enterLevel(void* /*context*/, std::int32_t level) {
    if (level != sceneLevel) {
        return;
    }
    sharedLibrary = {twoshot_library_create(), twoshot_library_destroy};
    const ClassInfo info{.create = createRuntime,
                         .destroy = [](void* /*context*/, void* runtime) { delete static_cast<Runtime*>(runtime); }};
    engine().registerClass(engine().library, &nameOf(className).bare, &nameOf("RefCounted").bare, &info);

    constexpr std::uint32_t takesAnyArguments = 1U | 16U;
    constexpr std::uint32_t isAnyVariant = 1U << 17U;
    const void* const empty = nullptr;
    const PropertyInfo result{Type::Nil, &empty, &empty, 0, &empty, isAnyVariant};
    for (const Method& method : methods) {
        const MethodInfo described{.name = &nameOf(method.name).bare,
                                   .context = &method,
                                   .call = runMethod,
                                   .flags = takesAnyArguments,
                                   .result = &result};
        engine().registerMethod(engine().library, &nameOf(className).bare, &described);
    }
}

void leaveLevel(void* /*context*/, std::int32_t level) {
    if (level == sceneLevel) {
        engine().unregisterClass(engine().library, &nameOf(className).bare);
        sharedLibrary.reset();
        forgetNames();
    }
}

} // namespace

extern "C" TWOSHOT_GODOT_ENTRY bool twoshot_godot_start(Interface::Find find, void* library,
                                                        Initialization* initialization) {
    *initialization = {sceneLevel, nullptr, enterLevel, leaveLevel};
    return connectToEngine(find, library);
}

} // namespace twoshot::godot
