// Godot's dynamic value, through which the add-on calls the engine by name. Only the main thread may use it.
#pragma once

#include <array>
#include <concepts>
#include <glm/glm.hpp>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "godot/engine/abi.hpp"

namespace ridgeline::godot {

using abi::Type;

/// Returns false if the engine lacks a function.
bool connectEngine(abi::LookUp lookUp);
/// Frees the names that were made. No Variant may outlive this call.
void disconnectEngine();
[[nodiscard]] const abi::Functions& engine();

/// The engine's StringName for some text. It lasts until disconnectEngine.
[[nodiscard]] const void* internedName(std::string_view text);

/// Rows of the basis, and then the origin.
struct Transform {
    std::array<glm::vec3, 3> rows{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    glm::vec3 origin{0};

    friend bool operator==(const Transform&, const Transform&) = default;
};

struct Aabb {
    glm::vec3 corner;
    glm::vec3 size;
};

class Variant {
public:
    Variant() = default;
    Variant(const Variant& other) { engine().variant_new_copy(this, &other); }
    Variant(Variant&& other) noexcept : storage_(std::exchange(other.storage_, {})) {}
    Variant& operator=(Variant other) noexcept {
        std::swap(storage_, other.storage_);
        return *this;
    }
    ~Variant();

    template <class Number>
        requires std::is_arithmetic_v<Number>
    Variant(Number value) {
        if constexpr (std::same_as<Number, bool>)
            *this = from(Type::boolean, &value);
        else if constexpr (std::integral<Number>)
            *this = fromValue(Type::integer, static_cast<std::int64_t>(value));
        else
            *this = fromValue(Type::real, static_cast<double>(value));
    }
    Variant(std::string_view text);
    Variant(const char* text) : Variant(std::string_view{text}) {}
    Variant(const std::string& text) : Variant(std::string_view{text}) {}
    Variant(glm::vec2 value) : Variant(from(Type::vector2, &value)) {}
    Variant(glm::vec3 value) : Variant(from(Type::vector3, &value)) {}
    Variant(const Transform& value) : Variant(from(Type::transform, &value)) {}
    Variant(const Aabb& value) : Variant(from(Type::aabb, &value)) {}

    /// From the engine's own representation of that type.
    [[nodiscard]] static Variant from(Type type, const void* value);
    [[nodiscard]] static Variant construct(Type type, std::initializer_list<Variant> arguments = {});
    [[nodiscard]] static Variant singleton(std::string_view name);
    [[nodiscard]] static Variant dictionary(std::initializer_list<std::pair<Variant, Variant>> entries);
    [[nodiscard]] static Variant array(std::span<const Variant> items);

    /// A packed array of that type, with the same bytes as `values`.
    template <class Range>
    [[nodiscard]] static Variant packed(Type type, const Range& values) {
        return packedBytes(type, std::as_bytes(std::span{values}));
    }

    /// Throws std::runtime_error if there is no such method, or it refuses the arguments.
    template <class... Values>
    // NOLINTNEXTLINE(modernize-use-nodiscard): most methods return nothing
    Variant call(std::string_view method, const Values&... values) const {
        return callWith(method, {address(values)...});
    }

    /// An element or a property. It is nil if there is none.
    [[nodiscard]] Variant get(const Variant& key) const;
    /// Arrays, dictionaries and objects are shared between copies, and so this changes them all.
    void set(const Variant& key, const Variant& value) const;

    [[nodiscard]] Type type() const { return engine().variant_get_type(this); }
    [[nodiscard]] bool isNil() const { return static_cast<std::uint32_t>(storage_.front()) == 0; }
    /// False for nil, zero, what is empty, and an object that has been freed.
    explicit operator bool() const { return engine().variant_booleanize(this) != 0; }
    [[nodiscard]] bool isA(std::string_view className) const;
    [[nodiscard]] std::int64_t id() const { return call("get_instance_id").integer(); }

    /// Constructs the engine's own representation of `type` at `value`, converting as the engine does.
    void to(Type type, void* value) const;
    [[nodiscard]] std::int64_t integer() const { return as<std::int64_t>(Type::integer); }
    [[nodiscard]] double real() const { return as<double>(Type::real); }
    [[nodiscard]] glm::vec2 vector2() const { return as<glm::vec2>(Type::vector2); }
    [[nodiscard]] glm::vec3 vector3() const { return as<glm::vec3>(Type::vector3); }
    [[nodiscard]] Transform transform() const { return as<Transform>(Type::transform); }
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string bytes() const;
    [[nodiscard]] std::vector<Variant> items() const;

    /// The engine's own representation of what it holds, which lasts as long as it does.
    [[nodiscard]] void* contents() const;

private:
    template <class Value>
    static Variant fromValue(Type type, Value value) {
        return from(type, &value);
    }
    template <class Value>
    [[nodiscard]] Value as(Type type) const {
        Value value{};
        to(type, &value);
        return value;
    }
    /// An argument that is converted lasts until the end of the call's expression.
    static const void* address(const Variant& value) { return &value; }
    static Variant packedBytes(Type type, std::span<const std::byte> bytes);
    [[nodiscard]] Variant callWith(std::string_view method, std::initializer_list<const void*> arguments) const;

    // All zeros are nil. The engine changes it through a const copy, as it does any shared value.
    mutable std::array<std::uint64_t, 3> storage_{};
};

/// A new instance of one of the engine's classes.
[[nodiscard]] Variant instantiate(std::string_view className);

/// To the output and the editor's debugger.
void printError(const std::string& message);
void printWarning(const std::string& message);

}  // namespace ridgeline::godot
