#include "import/raw_heights.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "import/archives.hpp"
#include "import/file_kind.hpp"
#include "io/bytes.hpp"

namespace ridgeline::importer {
namespace {

namespace fs = std::filesystem;

constexpr auto rawEndings = std::to_array<std::string_view>(
    {".raw", ".r8", ".r16", ".r32", ".u8", ".u16", ".i16", ".f32", ".hgt", ".bil", ".bsq", ".flt", ".dem"});

}  // namespace

bool mayHoldRawHeights(const fs::path& file, const fs::path& folder) {
    // A link is judged by what it leads to.
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(file), ignored);
    if (std::ranges::count(rawEndings, lowered(real.extension().string())) > 0) return true;
    if (fs::is_other(real, ignored)) return false;
    const fs::path below = real.lexically_relative(fs::weakly_canonical(fs::absolute(folder / "."), ignored));
    const auto isHiddenOrAbove = [](const fs::path& part) { return part.string().starts_with('.'); };
    return !below.empty() && std::ranges::none_of(below, isHiddenOrAbove) &&
           io::isBinary(readFirstBytes({"", file.string()}, bytesToIdentifyFile));
}

}  // namespace ridgeline::importer
