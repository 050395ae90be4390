// Registers a C++ class as a kind of Node3D. No exception passes from it into the engine: each is printed as an error.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>

#include "godot/engine/variant.hpp"

namespace ridgeline::godot {

/// The C++ half of a node.
class NodeInstance {
public:
    explicit NodeInstance(Variant node) : node_(std::move(node)) {}
    NodeInstance(const NodeInstance&) = delete;
    NodeInstance(NodeInstance&&) = delete;
    NodeInstance& operator=(const NodeInstance&) = delete;
    NodeInstance& operator=(NodeInstance&&) = delete;
    virtual ~NodeInstance() = default;

    [[nodiscard]] const Variant& node() const { return node_; }

    /// `what` is one of the engine's NOTIFICATION constants.
    virtual void notify(int what) = 0;
    /// The editor shows them beside the node.
    [[nodiscard]] virtual std::vector<std::string> warnings() = 0;
    /// What the inspector's reset button gives, if that is not the property's first value.
    [[nodiscard]] virtual std::optional<Variant> resetValue(const std::string& property) = 0;

private:
    Variant node_;
};

/// An argument or a property. The type `nil` stands for any type.
struct Field {
    /// The engine's PROPERTY_HINT and PROPERTY_USAGE constants.
    enum class Hint : std::uint8_t {
        none = 0,
        range = 1,
        choice = 2,
        physicsLayers = 11,
        filePath = 44,
        resource = 17,
        dictionaryOf = 38
    };
    enum class Usage : std::uint8_t { stored = 2, shown = 4, both = 6 };

    std::string name;
    Type type = Type::nil;
    Hint hint = Hint::none;
    std::string hintText{};
    Usage usage = Usage::both;
};

class NodeClass {
public:
    using Factory = std::unique_ptr<NodeInstance> (*)(Variant node);
    using Body = std::function<Variant(NodeInstance&, std::span<const Variant>)>;

    NodeClass(void* library, std::string name, Factory factory);
    NodeClass(const NodeClass&) = delete;
    NodeClass(NodeClass&&) = delete;
    NodeClass& operator=(const NodeClass&) = delete;
    NodeClass& operator=(NodeClass&&) = delete;
    ~NodeClass();

    /// If the body throws, the method gives NaN for a number, and otherwise an empty value.
    void addMethod(const std::string& name, std::vector<Field> arguments, std::optional<Type> result, Body body);

    /// Adds get_NAME and set_NAME too. Scripts see the property as of `scriptType`, if that is given.
    void addProperty(const Field& field, const std::function<Variant(NodeInstance&)>& get,
                     const std::function<void(NodeInstance&, const Variant&)>& set,
                     std::optional<Type> scriptType = std::nullopt);

    /// The properties that follow are shown under this heading.
    void addGroup(std::string_view heading);
    void addSignal(std::string_view name, std::span<const Field> arguments);

    struct Method {
        std::string name;
        std::vector<Field> arguments;
        std::optional<Type> result;
        Body body;
    };

private:
    static void* create(void* data, abi::Bool notifiesPostinitialize);

    void* library_;
    std::string name_;
    Factory factory_;
    std::deque<Method> methods_;  ///< The engine keeps their addresses.
};

}  // namespace ridgeline::godot
