#include "godot/engine/node_class.hpp"

#include <limits>

namespace ridgeline::godot {
namespace {

using Method = NodeClass::Method;

constexpr std::string_view baseClass = "Node3D";

NodeInstance& instanceAt(void* instance) { return *static_cast<NodeInstance*>(instance); }

/// Returns false if `work` threw.
template <class Work>
bool guarded(std::string_view during, const Work& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        printError(std::string{during} + ": " + error.what());
        return false;
    }
}

/// Fields as the engine takes them. It copies them, so they need last only for the call.
class PropertyInfos {
public:
    explicit PropertyInfos(std::span<const Field> fields) {
        constexpr std::uint32_t nilIsAnyType = 1U << 17U;
        for (const Field& field : fields) {
            const bool isResource = field.hint == Field::Hint::resource;
            infos_.push_back({field.type, internedName(field.name), internedName(isResource ? field.hintText : ""),
                              static_cast<std::uint32_t>(field.hint), texts_.emplace_back(field.hintText).contents(),
                              static_cast<std::uint32_t>(field.usage) | (field.type == Type::nil ? nilIsAnyType : 0)});
        }
    }

    [[nodiscard]] const abi::PropertyInfo* data() const { return infos_.data(); }

private:
    std::deque<Variant> texts_;
    std::vector<abi::PropertyInfo> infos_;
};

Variant run(const Method& method, void* instance, std::span<const Variant> arguments) {
    Variant result;
    if (guarded(method.name, [&] { result = method.body(instanceAt(instance), arguments); })) return result;
    if (method.result == Type::real) return std::numeric_limits<double>::quiet_NaN();
    return Variant::construct(method.result.value_or(Type::nil));
}

/// Replaces a value of the engine's own representation.
void overwrite(void* target, Type type, const Variant& value) {
    if (type == Type::nil) {
        *static_cast<Variant*>(target) = value;
        return;
    }
    if (const abi::Destructor destroy = engine().variant_get_ptr_destructor(type)) destroy(target);
    value.to(type, target);
}

void callWithVariants(void* data, void* instance, abi::Arguments variants, std::int64_t count, void* result,
                      abi::CallError* error) {
    const auto& method = *static_cast<const Method*>(data);
    const auto wanted = static_cast<std::int32_t>(method.arguments.size());
    *error = {};
    if (count != wanted) {
        *error = {count < wanted ? abi::CallError::tooFew : abi::CallError::tooMany, 0, wanted};
        return;
    }
    std::vector<Variant> arguments;
    for (const Field& field : method.arguments) {
        const Variant& given = *static_cast<const Variant*>(variants[arguments.size()]);
        if (field.type != Type::nil && engine().variant_can_convert_strict(given.type(), field.type) == 0) {
            *error = {abi::CallError::wrongArgument, static_cast<std::int32_t>(arguments.size()),
                      static_cast<std::int32_t>(field.type)};
            return;
        }
        arguments.push_back(given);
    }
    overwrite(result, Type::nil, run(method, instance, arguments));
}

void callWithPointers(void* data, void* instance, abi::Arguments pointers, void* result) {
    const auto& method = *static_cast<const Method*>(data);
    std::vector<Variant> arguments;
    arguments.reserve(method.arguments.size());
    for (const Field& field : method.arguments)
        arguments.push_back(Variant::from(field.type, pointers[arguments.size()]));
    const Variant value = run(method, instance, arguments);
    if (method.result) overwrite(result, *method.result, value);
}

std::optional<Variant> resetValueOf(void* instance, const void* name) {
    std::optional<Variant> value;
    guarded("reset", [&] { value = instanceAt(instance).resetValue(Variant::from(Type::stringName, name).text()); });
    return value;
}

abi::PointerCall findVirtual(void* /*data*/, const void* name, std::uint32_t /*hash*/) {
    if (Variant::from(Type::stringName, name).text() != "_get_configuration_warnings") return nullptr;
    return [](void* instance, abi::Arguments /*arguments*/, void* result) {
        guarded("warnings", [&] {
            const Variant lines = Variant::construct(Type::strings);
            for (const std::string& line : instanceAt(instance).warnings()) lines.call("append", line);
            overwrite(result, Type::strings, lines);
        });
    };
}

}  // namespace

NodeClass::NodeClass(void* library, std::string name, Factory factory)
    : library_(library), name_(std::move(name)), factory_(factory) {
    const abi::ClassInfo info{
        .canRevert = [](void* instance, const void* property) -> abi::Bool {
            return resetValueOf(instance, property) ? 1 : 0;
        },
        .getRevert = [](void* instance, const void* property, void* result) -> abi::Bool {
            const std::optional<Variant> value = resetValueOf(instance, property);
            if (value) overwrite(result, Type::nil, *value);
            return value ? 1 : 0;
        },
        .notify = [](void* instance, std::int32_t what,
                     abi::Bool /*reversed*/) { guarded("update", [&] { instanceAt(instance).notify(what); }); },
        .create = create,
        .destroy = [](void* /*data*/,
                      void* instance) { const std::unique_ptr<NodeInstance> owned{&instanceAt(instance)}; },
        .findVirtual = findVirtual,
        .data = this};
    engine().classdb_register_extension_class4(library_, internedName(name_), internedName(baseClass), &info);
}

NodeClass::~NodeClass() { engine().classdb_unregister_extension_class(library_, internedName(name_)); }

void* NodeClass::create(void* data, abi::Bool notifiesPostinitialize) {
    constexpr int postinitialize = 0;
    const auto& self = *static_cast<const NodeClass*>(data);
    void* object = engine().classdb_construct_object2(internedName(baseClass));
    const Variant node = Variant::from(Type::object, static_cast<const void*>(&object));
    engine().object_set_instance(object, internedName(self.name_), self.factory_(node).release());
    if (notifiesPostinitialize != 0) node.call("notification", postinitialize);
    return object;
}

void NodeClass::addMethod(const std::string& name, std::vector<Field> arguments, std::optional<Type> result,
                          Body body) {
    Method& method = methods_.emplace_back(Method{name, std::move(arguments), result, std::move(body)});
    const PropertyInfos inputs{method.arguments};
    const PropertyInfos output{std::array{Field{"", result.value_or(Type::nil)}}};
    const std::vector<std::int32_t> noMetadata(method.arguments.size());
    const abi::MethodInfo info{.name = internedName(name),
                               .data = &method,
                               .call = callWithVariants,
                               .pointerCall = callWithPointers,
                               .flags = 1,
                               .returns = static_cast<abi::Bool>(result.has_value()),
                               .result = output.data(),
                               .argumentCount = static_cast<std::uint32_t>(method.arguments.size()),
                               .arguments = inputs.data(),
                               .argumentMetadata = noMetadata.data()};
    engine().classdb_register_extension_class_method(library_, internedName(name_), &info);
}

void NodeClass::addProperty(const Field& field, const std::function<Variant(NodeInstance&)>& get,
                            const std::function<void(NodeInstance&, const Variant&)>& set,
                            std::optional<Type> scriptType) {
    const Type type = scriptType.value_or(field.type);
    addMethod("get_" + field.name, {}, type,
              [get](NodeInstance& instance, std::span<const Variant> /*none*/) { return get(instance); });
    addMethod("set_" + field.name, {{"value", type}}, std::nullopt,
              [set](NodeInstance& instance, std::span<const Variant> values) {
                  set(instance, values.front());
                  return Variant{};
              });
    engine().classdb_register_extension_class_property(library_, internedName(name_), PropertyInfos{{&field, 1}}.data(),
                                                       internedName("set_" + field.name),
                                                       internedName("get_" + field.name));
}

void NodeClass::addGroup(std::string_view heading) {
    engine().classdb_register_extension_class_property_group(library_, internedName(name_), Variant{heading}.contents(),
                                                             Variant{""}.contents());
}

void NodeClass::addSignal(std::string_view name, std::span<const Field> arguments) {
    engine().classdb_register_extension_class_signal(library_, internedName(name_), internedName(name),
                                                     PropertyInfos{arguments}.data(), std::ssize(arguments));
}

}  // namespace ridgeline::godot
