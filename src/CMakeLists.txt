set(third_party ${PROJECT_SOURCE_DIR}/third_party)
include(${third_party}/highway.cmake)
find_package(Threads REQUIRED)

ridgeline_module(noise)
target_link_libraries(ridgeline_noise PRIVATE hwy::hwy)
target_compile_definitions(ridgeline_noise PRIVATE ${RIDGELINE_HIGHWAY_DEFINITIONS})

ridgeline_module(terrain)
target_link_libraries(ridgeline_terrain PUBLIC ridgeline_noise Threads::Threads PRIVATE hwy::hwy)
target_compile_definitions(ridgeline_terrain PRIVATE ${RIDGELINE_HIGHWAY_DEFINITIONS})
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/presets/*.toml)
ridgeline_embed(ridgeline_terrain presets ${presets})
add_library(ridgeline::terrain ALIAS ridgeline_terrain)
