# The library alone and a program that digests its worlds, for scripts/matrix to build with each compiler.
cmake_minimum_required(VERSION 3.21)
project(ridgeline_digest LANGUAGES C CXX)

add_subdirectory(../.. ridgeline)
# The start is a rule of the game, which is not built here. These two files need only the terrain.
set(expedition ../../src/game/expedition)
add_executable(ridgeline-digest main.cpp digest.cpp ${expedition}/start.cpp ${expedition}/footpath.cpp)
target_link_libraries(ridgeline-digest PRIVATE ridgeline_terrain)
ridgeline_compile_options(ridgeline-digest)

# The game's files need GLM. It is linked into a folder of its own, so that a cross compiler sees no other host header.
find_path(GLM_DIR glm/glm.hpp PATHS /usr/include REQUIRED)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/headers)
file(CREATE_LINK ${GLM_DIR}/glm ${PROJECT_BINARY_DIR}/headers/glm SYMBOLIC)
target_include_directories(ridgeline-digest SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/headers)
