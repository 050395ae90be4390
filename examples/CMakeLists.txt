# Builds the examples in C and C++, by itself against an installed Ridgeline, or as a part of Ridgeline's own tests.
cmake_minimum_required(VERSION 3.21)
project(ridgeline_examples LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(ridgeline REQUIRED COMPONENTS world)
endif()

add_executable(example_heights heights.c)
target_link_libraries(example_heights PRIVATE ridgeline::c)

add_executable(example_stream_chunks stream_chunks.cpp)
target_link_libraries(example_stream_chunks PRIVATE ridgeline::terrain ridgeline::world)
