#include "jobs/work_done.hpp"

#include "support/catch.hpp"

namespace ridgeline::jobs {
namespace {

std::string textAfter(int seconds, double share) {
    const WorkDone work{share};
    return work.text(work.began + std::chrono::seconds{seconds});
}

TEST_CASE("the time left follows from the pace so far") {
    CHECK(textAfter(10, 0.25) == "25%, about 30 s left");
    CHECK(textAfter(180, 0.5) == "50%, about 3 min left");
    CHECK(textAfter(1800, 0.125) == "12%, about 3.5 h left");
}

TEST_CASE("no time is given before the pace is known, or once the work is done") {
    CHECK(textAfter(1, 0.25) == "25%");
    CHECK(textAfter(10, 0) == "0%");
    CHECK(textAfter(10, 1) == "100%");
}

}  // namespace
}  // namespace ridgeline::jobs
