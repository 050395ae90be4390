#include "io/line_reader.hpp"

#include <sstream>

#include "support/catch.hpp"

using namespace ridgeline;

namespace {

std::string inUtf16(std::string_view ascii) {
    std::string wide = "\xff\xfe";
    for (const char letter : ascii) wide += {letter, '\0'};
    return wide;
}

}  // namespace

TEST_CASE("a reader is ready once another line has begun, and the rest of an ending is no line") {
    const std::string ending = GENERATE("\n", "\r\n", "\r");
    const bool wide = GENERATE(false, true);
    CAPTURE(ending, wide);
    const std::string text = "1 2" + ending + "3" + ending;
    std::istringstream in{wide ? inUtf16(text) : text};
    io::LineReader lines{in, "text"};

    CHECK(lines.nextWithComments() == "1 2");
    CHECK(lines.ready());
    CHECK(lines.ready());
    CHECK(lines.nextWithComments() == "3");
    CHECK_FALSE(lines.ready());
    CHECK(lines.where() == "text, line 2");
    CHECK_FALSE(lines.nextWithComments());
}
