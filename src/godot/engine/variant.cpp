#include "godot/engine/variant.hpp"

#include <cstring>
#include <map>
#include <stdexcept>

namespace ridgeline::godot {
namespace {

struct Connection {
    abi::Functions functions;
    std::map<std::string, void*, std::less<>> names;  ///< A StringName is the size of a pointer.
};

Connection& connection() {
    static Connection one;
    return one;
}

/// A String, which is the size of a pointer. A null one is empty.
class NativeString {
public:
    NativeString() = default;
    NativeString(const NativeString&) = delete;
    NativeString(NativeString&&) = delete;
    NativeString& operator=(const NativeString&) = delete;
    NativeString& operator=(NativeString&&) = delete;
    ~NativeString() { engine().variant_get_ptr_destructor(Type::string)(this); }

private:
    [[maybe_unused]] void* data_ = nullptr;
};

struct PackedLayout {
    std::size_t itemBytes;
    void* (*itemAt)(void*, std::int64_t);
};

PackedLayout packedLayoutOf(Type type) {
    switch (type) {
    case Type::integers: return {sizeof(std::int32_t), engine().packed_int32_array_operator_index};
    case Type::floats: return {sizeof(float), engine().packed_float32_array_operator_index};
    case Type::vector2s: return {sizeof(glm::vec2), engine().packed_vector2_array_operator_index};
    case Type::vector3s: return {sizeof(glm::vec3), engine().packed_vector3_array_operator_index};
    default: return {1, engine().packed_byte_array_operator_index};
    }
}

}  // namespace

bool connectEngine(abi::LookUp lookUp) {
    abi::Functions& functions = connection().functions;
    bool complete = true;
    const auto find = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(lookUp(name));
        complete = complete && function != nullptr;
    };
#define RIDGELINE_FIND(name, result, parameters) find(functions.name, #name);
    RIDGELINE_GODOT_FUNCTIONS(RIDGELINE_FIND)
#undef RIDGELINE_FIND
    return complete;
}

void disconnectEngine() {
    for (auto& [text, name] : connection().names)
        engine().variant_get_ptr_destructor(Type::stringName)(static_cast<void*>(&name));
    connection().names.clear();
}

const abi::Functions& engine() { return connection().functions; }

const void* internedName(std::string_view text) {
    auto& names = connection().names;
    auto found = names.find(text);
    if (found == names.end()) {
        found = names.emplace(text, nullptr).first;
        engine().string_name_new_with_utf8_chars(static_cast<void*>(&found->second), found->first.c_str());
    }
    return static_cast<const void*>(&found->second);
}

Variant::~Variant() {
    if (!isNil()) engine().variant_destroy(this);
}

Variant::Variant(std::string_view text) {
    NativeString string;
    const auto length = static_cast<std::int64_t>(text.size());
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the length is given
    if (length > 0) engine().string_new_with_utf8_chars_and_len2(&string, text.data(), length);
    *this = from(Type::string, &string);
}

Variant Variant::from(Type type, const void* value) {
    if (type == Type::nil) return *static_cast<const Variant*>(value);
    Variant made;
    engine().get_variant_from_type_constructor(type)(&made, value);
    return made;
}

void Variant::to(Type type, void* value) const {
    if (type == Type::nil)
        engine().variant_new_copy(value, this);
    else if (type == this->type())
        engine().get_variant_to_type_constructor(type)(value, this);
    else {
        const Variant converted = this->type() == Type::nil ? construct(type) : construct(type, {*this});
        engine().get_variant_to_type_constructor(type)(value, &converted);
    }
}

Variant Variant::construct(Type type, std::initializer_list<Variant> arguments) {
    std::vector<const void*> addresses;
    for (const Variant& argument : arguments) addresses.push_back(&argument);
    Variant made;
    abi::CallError error;
    engine().variant_construct(type, &made, addresses.data(), static_cast<std::int32_t>(addresses.size()), &error);
    if (error.code != abi::CallError::none) throw std::runtime_error{"a value has the wrong type"};
    return made;
}

Variant Variant::singleton(std::string_view name) {
    const void* object = engine().global_get_singleton(internedName(name));
    return from(Type::object, static_cast<const void*>(&object));
}

Variant Variant::dictionary(std::initializer_list<std::pair<Variant, Variant>> entries) {
    Variant made = construct(Type::dictionary);
    for (const auto& [key, value] : entries) made.set(key, value);
    return made;
}

Variant Variant::array(std::span<const Variant> items) {
    Variant made = construct(Type::array);
    for (const Variant& item : items) made.call("append", item);
    return made;
}

Variant Variant::packedBytes(Type type, std::span<const std::byte> bytes) {
    const PackedLayout layout = packedLayoutOf(type);
    Variant made = construct(type);
    made.call("resize", bytes.size() / layout.itemBytes);
    if (!bytes.empty()) std::memcpy(layout.itemAt(made.contents(), 0), bytes.data(), bytes.size());
    return made;
}

void* Variant::contents() const { return engine().variant_get_ptr_internal_getter(type())(storage_.data()); }

Variant Variant::callWith(std::string_view method, std::initializer_list<const void*> arguments) const {
    Variant result;
    abi::CallError error;
    if (type() != Type::object || *this)
        engine().variant_call(storage_.data(), internedName(method), arguments.begin(), std::ssize(arguments), &result,
                              &error);
    if (error.code != abi::CallError::none) throw std::runtime_error{"Godot refused a call of " + std::string{method}};
    return result;
}

Variant Variant::get(const Variant& key) const {
    Variant found;
    abi::Bool valid = 0;
    engine().variant_get(this, &key, &found, &valid);
    return valid != 0 ? found : Variant{};
}

void Variant::set(const Variant& key, const Variant& value) const {
    abi::Bool valid = 0;
    engine().variant_set(storage_.data(), &key, &value, &valid);
    if (valid == 0) throw std::runtime_error{"Godot refused to set " + key.text()};
}

bool Variant::isA(std::string_view className) const {
    return type() == Type::object && *this && call("is_class", className);
}

std::string Variant::text() const {
    NativeString string;
    engine().variant_stringify(this, &string);
    std::string utf8(static_cast<std::size_t>(engine().string_to_utf8_chars(&string, nullptr, 0)), '\0');
    engine().string_to_utf8_chars(&string, utf8.data(), std::ssize(utf8));
    return utf8;
}

std::string Variant::bytes() const {
    const auto size = static_cast<std::size_t>(call("size").integer());
    if (size == 0) return {};
    return {static_cast<const char*>(engine().packed_byte_array_operator_index(contents(), 0)), size};
}

std::vector<Variant> Variant::items() const {
    std::vector<Variant> all(static_cast<std::size_t>(call("size").integer()));
    for (std::size_t index = 0; index < all.size(); ++index) all[index] = get(index);
    return all;
}

Variant instantiate(std::string_view className) { return Variant::singleton("ClassDB").call("instantiate", className); }

void printError(const std::string& message) { engine().print_error(message.c_str(), "", "RidgelineTerrain3D", 0, 0); }

void printWarning(const std::string& message) {
    engine().print_warning(message.c_str(), "", "RidgelineTerrain3D", 0, 0);
}

}  // namespace ridgeline::godot
