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

if(NOT RIDGELINE_GAME)
    return()
endif()

include(${third_party}/glm.cmake)

ridgeline_module(stream)
target_link_libraries(ridgeline_stream PUBLIC ridgeline_terrain glm::glm)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Lets the texture's loops be vectorised. It changes no result.
    target_compile_options(ridgeline_stream PRIVATE -fno-trapping-math)
endif()

ridgeline_module(game)
target_link_libraries(ridgeline_game PUBLIC ridgeline_terrain glm::glm)
