#include "game/document/operation_text.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/text.hpp"
#include "io/line_reader.hpp"
#include "world/world_file.hpp"

namespace ridgeline::game {
namespace {

using namespace operations;

/// In the order of Operation's alternatives.
constexpr auto operationNames = std::to_array<std::string_view>(
    {"set-parameter", "put-feature", "remove-feature", "add-dabs", "trim-stroke", "replace"});
static_assert(operationNames.size() == std::variant_size_v<Operation>);

std::string idText(std::optional<EditId> id) { return id ? fmt::format(" {}", static_cast<std::uint64_t>(*id)) : ""; }

// Each of these gives all that follows the operation's name.

std::string argumentsOf(const SetParameter& operation) {
    const std::string value = Recipe{}.set(operation.key, operation.value).getText(operation.key);
    return fmt::format("\n{} = {}\n", operation.key, io::tomlString(value));
}

std::string argumentsOf(const PutFeature& operation) {
    return idText(operation.id) + idText(operation.before) +
           world::editTablesText(Recipe{}.setFeatures({operation.feature}));
}

std::string argumentsOf(const RemoveFeature& operation) { return idText(operation.id) + '\n'; }

std::string argumentsOf(const AddDabs& operation) {
    return idText(operation.id) + idText(operation.before) + '\n' +
           world::editTablesText(Recipe{}.addDabs(operation.dabs));
}

std::string argumentsOf(const TrimStroke& operation) {
    return fmt::format("{} {}\n", idText(operation.id), operation.kept);
}

/// The id of each feature, and then the id and the length of each stroke.
std::string argumentsOf(const Replace& operation) {
    std::string text;
    for (const EditId id : operation.contents.features) text += idText(id);
    for (const Stroke& stroke : operation.contents.strokes)
        text += fmt::format("{} {}", idText(stroke.id), stroke.dabs);
    return text + '\n' + world::sharedWorldText({operation.contents.open.world}, world::Wording::brief);
}

/// The numbers on an operation's first line, taken in turn.
class NumberWords {
public:
    explicit NumberWords(std::span<const std::string_view> words) : words_(words) {}

    [[nodiscard]] bool empty() const { return words_.empty(); }

    std::uint64_t next() {
        const std::string_view word = empty() ? "" : words_.front();
        std::uint64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc{} || end != word.data() + word.size())
            throw InputError{"an operation needs a whole number where it has " + inQuotes(word)};
        words_ = words_.subspan(1);
        return number;
    }

    EditId nextId() { return EditId{next()}; }
    std::optional<EditId> nextIdIfAny() { return empty() ? std::nullopt : std::optional{nextId()}; }

private:
    std::span<const std::string_view> words_;
};

/// An operation's text, taken apart.
struct Parts {
    std::vector<std::string_view> words;  ///< Of its first line. The first is its name.
    world::Description carried;
};

Parts partsOf(std::string_view text) {
    const std::string_view firstLine = text.substr(0, text.find('\n'));
    const std::string_view rest = text.substr(firstLine.size());
    Parts parts{io::splitAndTrim(firstLine, " ")};
    if (parts.words.empty()) throw InputError{"an operation begins with its name"};
    if (!trimmed(rest).empty()) parts.carried = world::readWorld(rest, "an operation");
    return parts;
}

Operation operationFrom(std::string_view name, NumberWords& numbers, const world::Description& carried) {
    if (name == "set-parameter" && carried.values.size() == 1)
        return SetParameter{carried.values[0].first, carried.values[0].second};
    if (name == "put-feature" && carried.tables.edits.features->size() == 1)
        return PutFeature{numbers.nextId(), carried.tables.edits.features->front(), numbers.nextIdIfAny()};
    if (name == "remove-feature") return RemoveFeature{numbers.nextId()};
    if (name == "add-dabs") return AddDabs{numbers.nextId(), carried.recipe().dabs(), numbers.nextIdIfAny()};
    if (name == "trim-stroke") return TrimStroke{numbers.nextId(), numbers.next()};
    throw InputError{inQuotes(name) + " is not an edit, or lacks the one value that it carries"};
}

}  // namespace

std::string operationText(const Operation& operation) {
    return std::string{operationNames.at(operation.index())} +
           std::visit([](const auto& each) { return argumentsOf(each); }, operation);
}

Operation readEdit(std::string_view text) {
    const Parts parts = partsOf(text);
    NumberWords numbers{std::span{parts.words}.subspan(1)};
    Operation operation = operationFrom(parts.words.front(), numbers, parts.carried);
    if (!numbers.empty()) throw InputError{inQuotes(parts.words.front()) + " has too many numbers"};
    return operation;
}

DocumentContents readWholeWorld(std::string_view text, const world::OwnHeightmaps& own) {
    const Parts parts = partsOf(text);
    if (parts.words.front() != "replace") throw InputError{inQuotes(parts.words.front()) + " is not a whole world"};
    NumberWords numbers{std::span{parts.words}.subspan(1)};
    const world::World world = world::snapshotOn(world::openOwnCopy(parts.carried, own), parts.carried).world;
    DocumentContents contents{{world, std::make_shared<Opening>(Opening{world.recipe})}};
    while (contents.features.size() < world.recipe.features().size()) contents.features.push_back(numbers.nextId());
    while (!numbers.empty())
        contents.strokes.push_back({numbers.nextId(), std::min<std::size_t>(numbers.next(), mostDabs + 1)});
    return contents;
}

}  // namespace ridgeline::game
