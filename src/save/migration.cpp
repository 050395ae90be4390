#include "save/migration.hpp"

#include "core/hash.hpp"
#include "save/save_names.hpp"

namespace ridgeline::save {
namespace {

namespace fs = std::filesystem;

/// The name depends only on `identity`, so a migration that was cut short does not add the same world twice.
void addOnce(const SaveFolder& folder, const Save& save, std::string_view identity) {
    const std::string file = suffixedSaveName(save.description, hashOf(0, identity));
    // Reading one byte tests whether the file exists.
    if (!folder.files().read(file, 1)) folder.replace(file, save);
}

/// Format 2 moved a world here when another took the place of its edits: a whole save, or only a world file.
void migrateEditedFolder(const SaveFolder& folder) {
    const io::AtomicFileStore edited{folder.files().pathOf("edited")};
    std::error_code ignored;
    if (!fs::is_directory(edited.pathOf(""), ignored)) return;
    const platform::FolderLock lock = folder.files().lockFolder();
    for (const std::string& file : edited.namesEnding(saveEnding)) {
        const std::string text = edited.read(file, maxSaveBytes + 1).value_or("");
        try {
            const bool isSave = text.find("\n[journal]") != std::string::npos;
            Save save =
                isSave ? readSave(text, file) : Save{.worldText = text, .description = world::readWorld(text, file)};
            save.listing = {.played = lastModifiedTime(edited.pathOf(file))};
            addOnce(folder, save, text);
        } catch (const InputError&) {
            continue;  // It is not one that the game wrote, and stays where it is.
        }
        fs::remove(edited.pathOf(file));
    }
    fs::remove(edited.pathOf(""), ignored);
}

/// Format 2 kept a journey in the one save of its seed, and could not go on with it once a slider had moved.
void separateJourney(const SaveFolder& folder, const std::string& file, Save save) {
    const world::Description& stored = save.description;
    const world::World own{Recipe::fromSeed(stored.seed, stored.preset), stored.preset};
    if (!save.holdsJourney() && save.journal.logbook.journey->land == game::landIdOf(own.recipe)) {
        Save journey = save;
        game::Journal& journal = journey.journal;
        journal.nextBeacon.reset();
        // Take up the next beacon that was put aside for the untuned land.
        journal.changeLand(game::landIdOf(stored.recipe()), game::landIdOf(own.recipe));
        journal.logbook.journey->active = true;
        journey.worldText = savedWorldText({own, {.place = journal.logbook.journey->start}});
        addOnce(folder, journey, "journey");
        save.journal.logbook.journey.reset();
    }
    // Rewriting the save gives it a [listing] table, which marks it as migrated.
    folder.replace(file, save);
}

void migrateJourneys(const SaveFolder& folder) {
    for (const std::string& file : folder.names()) {
        const auto needsMigration = [&] {
            const std::string text = folder.files().read(file, maxSaveBytes).value_or("");
            return text.find("\n[journey]") != std::string::npos && text.find("\n[listing]") == std::string::npos;
        };
        if (!file.starts_with(world::firstPreset) || !needsMigration()) continue;
        const platform::FolderLock lock = folder.files().lockFolder();
        try {
            std::optional<Save> save = needsMigration() ? folder.readWithoutRepair(file) : std::nullopt;
            if (save && save->journal.logbook.journey) separateJourney(folder, file, std::move(*save));
        } catch (const InputError&) {
            continue;  // The list says what is wrong with it.
        }
    }
}

}  // namespace

void migrateSaves(const SaveFolder& folder) {
    migrateEditedFolder(folder);
    migrateJourneys(folder);
}

}  // namespace ridgeline::save
