// The part of GDExtension's C interface that the add-on calls, as Godot 4.5 defines it. Later versions keep it.
// Declaring it here lets the add-on be built where there is no Godot.
#pragma once

#include <cstdint>

namespace ridgeline::godot::abi {

/// A variant's type.
enum class Type : std::int32_t {  // NOLINT(performance-enum-size): the engine's is an int
    nil = 0,
    boolean = 1,
    integer = 2,
    real = 3,
    string = 4,
    vector2 = 5,
    rect2 = 7,
    vector3 = 9,
    aabb = 16,
    transform = 18,
    stringName = 21,
    object = 24,
    callable = 25,
    dictionary = 27,
    array = 28,
    bytes = 29,
    integers = 30,
    floats = 32,
    strings = 34,
    vector2s = 35,
    vector3s = 36,
};
inline constexpr std::size_t typeCount = 39;

using Bool = std::uint8_t;
using Arguments = const void* const*;

struct CallError {
    enum Code : std::int32_t {  // NOLINT(performance-enum-size): the engine's is an int
        none = 0,
        wrongArgument = 2,
        tooMany = 3,
        tooFew = 4
    };
    Code code = none;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct PropertyInfo {
    Type type;
    const void* name;
    const void* className;
    std::uint32_t hint;
    const void* hintText;
    std::uint32_t usage;
};

using PointerCall = void (*)(void* instance, Arguments arguments, void* result);

struct ClassInfo {
    Bool isVirtual = 0;
    Bool isAbstract = 0;
    Bool isExposed = 1;
    Bool isRuntime = 0;
    const void* iconPath = nullptr;
    void* set = nullptr;
    void* get = nullptr;
    void* listProperties = nullptr;
    void* freeProperties = nullptr;
    Bool (*canRevert)(void* instance, const void* name) = nullptr;
    Bool (*getRevert)(void* instance, const void* name, void* variant) = nullptr;
    void* validateProperty = nullptr;
    void (*notify)(void* instance, std::int32_t what, Bool reversed) = nullptr;
    void* toText = nullptr;
    void* reference = nullptr;
    void* unreference = nullptr;
    void* (*create)(void* data, Bool notifiesPostinitialize) = nullptr;
    void (*destroy)(void* data, void* instance) = nullptr;
    void* recreate = nullptr;
    PointerCall (*findVirtual)(void* data, const void* name, std::uint32_t hash) = nullptr;
    void* findVirtualData = nullptr;
    void* callVirtualWithData = nullptr;
    void* data = nullptr;
};

struct MethodInfo {
    const void* name;
    void* data;
    void (*call)(void* data, void* instance, Arguments variants, std::int64_t count, void* result, CallError* error);
    void (*pointerCall)(void* data, void* instance, Arguments arguments, void* result);
    std::uint32_t flags;
    Bool returns;
    const PropertyInfo* result;
    std::int32_t resultMetadata;
    std::uint32_t argumentCount;
    const PropertyInfo* arguments;
    const std::int32_t* argumentMetadata;
    std::uint32_t defaultCount;
    void* defaults;
};

inline constexpr std::int32_t sceneLevel = 2;  ///< The stage of start-up at which nodes are registered.

struct Initialization {
    std::int32_t firstLevel;
    void* data;
    void (*initialize)(void* data, std::int32_t level);
    void (*deinitialize)(void* data, std::int32_t level);
};

using Function = void (*)();
using LookUp = Function (*)(const char* name);
using Conversion = void (*)(void* to, const void* from);
using Destructor = void (*)(void* value);
using Getter = void* (*)(void* variant);

/// X(name, result, parameters). A `void*` that is written to is uninitialised, except in variant_stringify.
#define RIDGELINE_GODOT_FUNCTIONS(X)                                                                         \
    X(print_error, void, (const char*, const char*, const char*, std::int32_t, Bool))                        \
    X(print_warning, void, (const char*, const char*, const char*, std::int32_t, Bool))                      \
    X(variant_new_copy, void, (void*, const void*))                                                          \
    X(variant_destroy, void, (void*))                                                                        \
    X(variant_construct, void, (Type, void*, Arguments, std::int32_t, CallError*))                           \
    X(variant_call, void, (void*, const void*, Arguments, std::int64_t, void*, CallError*))                  \
    X(variant_get, void, (const void*, const void*, void*, Bool*))                                           \
    X(variant_set, void, (void*, const void*, const void*, Bool*))                                           \
    X(variant_get_type, Type, (const void*))                                                                 \
    X(variant_booleanize, Bool, (const void*))                                                               \
    X(variant_stringify, void, (const void*, void*))                                                         \
    X(variant_can_convert_strict, Bool, (Type, Type))                                                        \
    X(variant_get_ptr_destructor, Destructor, (Type))                                                        \
    X(variant_get_ptr_internal_getter, Getter, (Type))                                                       \
    X(get_variant_from_type_constructor, Conversion, (Type))                                                 \
    X(get_variant_to_type_constructor, Conversion, (Type))                                                   \
    X(string_new_with_utf8_chars_and_len2, std::int64_t, (void*, const char*, std::int64_t))                 \
    X(string_to_utf8_chars, std::int64_t, (const void*, char*, std::int64_t))                                \
    X(string_name_new_with_utf8_chars, void, (void*, const char*))                                           \
    X(packed_byte_array_operator_index, void*, (void*, std::int64_t))                                        \
    X(packed_int32_array_operator_index, void*, (void*, std::int64_t))                                       \
    X(packed_float32_array_operator_index, void*, (void*, std::int64_t))                                     \
    X(packed_vector2_array_operator_index, void*, (void*, std::int64_t))                                     \
    X(packed_vector3_array_operator_index, void*, (void*, std::int64_t))                                     \
    X(global_get_singleton, void*, (const void*))                                                            \
    X(object_set_instance, void, (void*, const void*, void*))                                                \
    X(classdb_construct_object2, void*, (const void*))                                                       \
    X(classdb_register_extension_class4, void, (void*, const void*, const void*, const ClassInfo*))          \
    X(classdb_register_extension_class_method, void, (void*, const void*, const MethodInfo*))                \
    X(classdb_register_extension_class_property_group, void, (void*, const void*, const void*, const void*)) \
    X(classdb_register_extension_class_property, void,                                                       \
      (void*, const void*, const PropertyInfo*, const void*, const void*))                                   \
    X(classdb_register_extension_class_signal, void,                                                         \
      (void*, const void*, const void*, const PropertyInfo*, std::int64_t))                                  \
    X(classdb_unregister_extension_class, void, (void*, const void*))

struct Functions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are types and names
#define RIDGELINE_MEMBER(name, result, parameters) result(*name) parameters = nullptr;
    RIDGELINE_GODOT_FUNCTIONS(RIDGELINE_MEMBER)  // NOLINT(readability-identifier-naming): the engine's names
#undef RIDGELINE_MEMBER
};

}  // namespace ridgeline::godot::abi
