#include "support/catch.hpp"
#include "support/studio.hpp"

using namespace ridgeline;
using namespace ridgeline::test;

TEST_CASE("framebuffers with no area are survived, and leave the picture as it was") {
    Studio studio{"--seed=42 --preset=classic --quality=low --window=96x54"};
    const Picture before = studio.picture();
    for (const glm::ivec2 pixels : {glm::ivec2{0, 0}, glm::ivec2{800, 0}, glm::ivec2{0, 600}}) {
        studio.session.setAspectRatio(pixels);
        studio.session.advance({}, 0);
        studio.renderer.draw(studio.session.frame(), pixels);
        studio.renderer.finish();
    }
    CHECK(difference(before, studio.picture()) < 0.01);
}
