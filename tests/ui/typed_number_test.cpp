#include "ui/widgets/typed_number.hpp"

#include "support/catch.hpp"

using ridgeline::ui::typedNumber;

TEST_CASE("a typed number has a decimal point or a comma, and is never changed in silence") {
    CHECK(typedNumber("ridge", "0,5", "", 0, 2) == 0.5);
    CHECK(typedNumber("ridge", " .5 ", "", 0, 2) == 0.5);
    CHECK(typedNumber("ridge", "1,250", "", 0, 2) == 1.25);
    CHECK(typedNumber("peak_height", "1,250 m", "m", 20, 4000) == 1250);
    CHECK_THROWS_WITH(typedNumber("sea_level", "-1,250", "m", -12'000, 1000), mentions("could be -1.25 or -1250"));
    CHECK_THROWS_WITH(typedNumber("ridge", "05", "", 0, 2), mentions("outside 0 to 2"));
    for (const char* typed : {"", "1,5,0", "1x", "half"})
        CHECK_THROWS_WITH(typedNumber("ridge", typed, "", 0, 2), mentions("ridge"));
}
