set(third_party ${PROJECT_SOURCE_DIR}/third_party)
include(${third_party}/highway.cmake)
find_package(Threads REQUIRED)

ridgeline_module(noise)
target_link_libraries(ridgeline_noise PRIVATE hwy::hwy)
target_compile_definitions(ridgeline_noise PRIVATE ${RIDGELINE_HIGHWAY_DEFINITIONS})
