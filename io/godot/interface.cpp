#include "io/godot/interface.h"

namespace twoshot::godot {
namespace {

Interface functions;

} // namespace

const Interface& engine() {
    return functions;
}

bool connectToEngine(Interface::Find find, void* library) {
    bool hasAll = true;
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
        hasAll = hasAll && function;
    };
    functions.library = library;
    load(functions.copyVariant, "variant_new_copy");
    load(functions.destroyVariant, "variant_destroy");
    load(functions.typeOf, "variant_get_type");
    load(functions.construct, "variant_construct");
    load(functions.call, "variant_call");
    load(functions.get, "variant_get");
    load(functions.set, "variant_set");
    load(functions.makeString, "string_new_with_utf8_chars_and_len");
    load(functions.readString, "string_to_utf8_chars");
    load(functions.makeName, "string_name_new_with_utf8_chars");
    load(functions.byteAt, "packed_byte_array_operator_index_const");
    load(functions.constructObject, "classdb_construct_object2");
    load(functions.setInstance, "object_set_instance");
    load(functions.registerClass, "classdb_register_extension_class4");
    load(functions.registerMethod, "classdb_register_extension_class_method");
    load(functions.unregisterClass, "classdb_unregister_extension_class");

    const auto loadByType = [&]<class Function>(std::array<Function, typeCount>& table, const char* name) {
        Function (*functionFor)(Type) = nullptr;
        load(functionFor, name);
        for (std::size_t type = 1; hasAll && type < typeCount; ++type) {
            table[type] = functionFor(static_cast<Type>(type));
        }
    };
    loadByType(functions.toVariant, "get_variant_from_type_constructor");
    loadByType(functions.fromVariant, "get_variant_to_type_constructor");
    loadByType(functions.destroy, "variant_get_ptr_destructor");
    return hasAll;
}

} // namespace twoshot::godot
