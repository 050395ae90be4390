// World files: a world, and perhaps a spot in it, as TOML.
#pragma once

#include <filesystem>
#include <string>

#include "import/heightmap.hpp"
#include "world/edit_tables.hpp"
#include "world/world.hpp"

namespace ridgeline::world {

inline constexpr int worldFormat = 3;                                     ///< The newest that can be read.
inline constexpr std::size_t largestWorldFile = std::size_t{128} * 1024;  ///< Bytes, with no edits.
inline constexpr std::size_t largestEditedFile = std::size_t{64} << 20U;  ///< Any edits that a recipe can hold fit.

/// The oldest format that can hold the world, so that earlier releases can open it if possible.
[[nodiscard]] int formatOf(const World& world);

/// What a world file says, before the heightmap that it names is opened.
struct Description {
    std::uint64_t seed = 0;
    std::string preset = "default";                      ///< It gives the keys that `values` leaves out.
    std::vector<std::pair<std::string, double>> values;  ///< Each within its range.
    importer::HeightmapSource heightmap;                 ///< Its path is empty if there is none.
    SpawnPoint spot;
    std::optional<std::uint64_t> heightmapDigest;  ///< What the heightmap gave when this was written.
    EditTables tables;
    std::string editableFileName;  ///< The source's name, if it is a file that the user can edit by hand.
    bool shared = false;           ///< It is from a photo, a code or an export's JSON, which name no folders.

    /// The folder it was opened from, if its author is untrusted. Unset for a save, or for a heightmap named by a flag.
    std::optional<std::filesystem::path> untrustedFolder;

    /// The recipe, without the adjustments that a heightmap makes to it.
    [[nodiscard]] Recipe recipe() const;
};

/// These read no other file. They throw InputError with `source`, the line and the cause.
[[nodiscard]] Description readWorld(std::string_view bytes, const std::string& source);
/// From the top of the file and its edits, whatever other tables it has.
[[nodiscard]] Description readWorld(const io::Toml& file);

/// From the JSON beside an export.
[[nodiscard]] Description readExportedWorld(std::string_view json, const std::string& source);

/// Opens the heightmap, if there is one, which may take seconds. Throws InputError.
[[nodiscard]] WorldSnapshot snapshotOf(const Description& description, const Progress& progress = {});

/// The same on a heightmap that is already open, or on none.
[[nodiscard]] WorldSnapshot snapshotOn(std::shared_ptr<const importer::Heightmap> heightmap,
                                       const Description& description);

/// The parameters to which a hand-editable world file gives a value other than the default.
[[nodiscard]] std::vector<std::string> userSetKeysOf(const Description& description, const World& world);

/// Returns a line of explanation for each of these parameters that has no effect in `world`.
[[nodiscard]] std::vector<std::string> ineffectiveKeyNotes(const std::vector<std::string>& keys, const World& world);

struct FeatureProblem {
    std::string words;
    bool isHarmless;  ///< Whether it only plants or clears trees, so that the land is whole without it.
};

/// For each feature that `world` has to leave out, a line with the cause. `world` has the description's features. It
/// routes their rivers and roads, which may take seconds.
[[nodiscard]] std::vector<FeatureProblem> impossibleFeatures(const Description& description, const World& world);

enum class Wording : std::uint8_t {
    explained,  ///< Every key, with its meaning and range.
    complete,   ///< Every key.
    brief,      ///< Only the keys that differ from the preset's.
};

/// A heightmap in or below `folder` is named from there, so that the two files can move together.
[[nodiscard]] std::string worldText(const WorldSnapshot& snapshot, Wording wording = Wording::explained,
                                    const std::filesystem::path& folder = {});

/// For a photo or a code, which names a heightmap without its folder. This machine remembers where that is.
[[nodiscard]] std::string sharedWorldText(const WorldSnapshot& snapshot, Wording wording);

/// The keys of such a text that name the heightmap and say how to read it, each with its value.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> sharedHeightmapPairs(
    const importer::Heightmap& heightmap);

/// Throws InputError if no file could name the world, so that no export or photo is made that cannot be opened again.
void requireNameable(const World& world);

void saveWorld(const std::filesystem::path& target, const WorldSnapshot& snapshot);

/// TOML's integers are signed, so a seed is written as one. It reads back as the same seed.
[[nodiscard]] std::string seedText(std::uint64_t seed);

/// What a seed was typed as, if that is a word that gives it, and otherwise nothing.
[[nodiscard]] std::string labelOfSeed(std::string_view typed, std::uint64_t seed);

/// A fresh seed, short enough to read out to a friend.
[[nodiscard]] std::uint64_t randomSeed();

/// Whether a typed seed is the word `random`.
[[nodiscard]] bool asksForRandomSeed(std::string_view text);

/// The preset of that name in any letter case. Throws InputError.
[[nodiscard]] std::string presetFrom(std::string_view text);

}  // namespace ridgeline::world
