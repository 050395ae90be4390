# Someone else's project, which uses the library as installed, or fetches it from RIDGELINE_URL.
cmake_minimum_required(VERSION 3.21)
project(my_game LANGUAGES CXX)

if(RIDGELINE_URL)
    include(FetchContent)
    FetchContent_Declare(ridgeline GIT_REPOSITORY ${RIDGELINE_URL} GIT_TAG main)
    FetchContent_MakeAvailable(ridgeline)
else()
    find_package(ridgeline REQUIRED)
endif()

add_executable(my_game my_game.cpp)
target_link_libraries(my_game PRIVATE ridgeline::terrain)
