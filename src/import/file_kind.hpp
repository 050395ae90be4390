// Tells what a file is, so that a refusal can name it and give the next step.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "ridgeline/error.hpp"

namespace ridgeline::importer {

/// What a file is opened for.
enum class FileUse : std::uint8_t { none, heights, track, world };

inline constexpr std::size_t bytesToIdentifyFile = 16384;  ///< How much of a file's start `kindOfFile` looks at.

/// The names of two kinds that callers look for.
inline constexpr std::string_view unknownTextKindName = "text of an unknown kind";
inline constexpr std::string_view webPageKindName = "a web page";

struct FileKind {
    std::string_view name;  ///< With its article, as in "a netCDF file".
    FileUse use = FileUse::none;
    std::string_view remedy;  ///< For a kind that is not read, how to get one that is. `{}` stands for the file.
};

/// By the file's first bytes, or failing that by the ending of its name.
[[nodiscard]] FileKind kindOfFile(std::string_view start, std::string_view fileName);

/// A file that is sound, but is not of a kind that was wanted.
class WrongKindOfFile : public InputError {
public:
    /// The message says what the file is, and what to do with it.
    WrongKindOfFile(std::string_view start, std::string_view fileName, FileUse wanted);
};

}  // namespace ridgeline::importer
