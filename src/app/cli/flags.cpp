#include "app/cli/flags.hpp"

#include "io/output_paths.hpp"
#include "io/value_parsing.hpp"

namespace ridgeline::app {
namespace {

// clang-format off
constexpr std::array otherTable{
    Flag{"--ground", "", only(Command::height), "Options", "Heights on the finest mesh's triangles, where the character stands",
         [](Options& o, Text, Text) { o.heightsOnMesh = true; }},
    Flag{"--threads", "N", everyCommand, "Options", "Worker threads, 1 to 256",
         [](Options& o, Text name, Text text) { o.threads = io::integerWithin(name, text, 1, jobs::maxThreads); }},
};
// clang-format on

}  // namespace

std::filesystem::path targetFrom(Text text) {
    io::requireWritable(text);
    return text;
}

std::span<const Flag> flags() {
    static const std::vector<Flag> all = [] {
        std::vector<Flag> joined;
        for (const auto part : {worldFlags(), exportFlags(), findFlags(), erodeFlags(), viewFlags(), togetherFlags(),
                                std::span<const Flag>{otherTable}}) {
            joined.insert(joined.end(), part.begin(), part.end());
        }
        return joined;
    }();
    return all;
}

}  // namespace ridgeline::app
