add_subdirectory(bench)

include(${PROJECT_SOURCE_DIR}/third_party/catch2.cmake)
if(NOT Catch2_FOUND)
    message(STATUS "Catch2 was not found, so the tests are left out")
    return()
endif()

# Seconds. ThreadSanitizer makes the land some twenty times as slow.
set(patience 900)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    set(patience 7200)
endif()

set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
add_library(ridgeline_test_main STATIC support/main.cpp)
target_include_directories(ridgeline_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(ridgeline_test_main PUBLIC Catch2::Catch2 ridgeline_noise)
target_compile_options(ridgeline_test_main PRIVATE ${unoptimised})
target_compile_features(ridgeline_test_main PUBLIC cxx_std_20)

# Scenes and stand-ins that tests share. They do not see Catch2, which keeps them quick to build.
add_library(ridgeline_test_lands STATIC support/lands.cpp)
target_link_libraries(ridgeline_test_lands PUBLIC ridgeline_terrain)
add_library(ridgeline_test_studio STATIC support/studio.cpp)
target_link_libraries(ridgeline_test_studio PUBLIC ridgeline_app ridgeline_test_lands PRIVATE ridgeline_glad)
add_library(ridgeline_test_programs STATIC support/programs.cpp)
include(${PROJECT_SOURCE_DIR}/third_party/json.cmake)
target_link_libraries(ridgeline_test_programs PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(ridgeline_test_programs PRIVATE RIDGELINE_BUILD_DIR="$<TARGET_FILE_DIR:ridgeline>")
target_compile_options(ridgeline_test_programs PRIVATE ${unoptimised})
add_library(ridgeline_test_party STATIC support/party.cpp support/relay.cpp)
target_link_libraries(ridgeline_test_party PUBLIC ridgeline_net ridgeline_test_lands PRIVATE ridgeline_enet)
foreach(target ridgeline_test_lands ridgeline_test_party ridgeline_test_studio ridgeline_test_programs)
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    ridgeline_compile_options(${target})
endforeach()

# One executable for each folder, with those inside it, linked with the targets that follow its name.
function(ridgeline_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(test_${folder} ${sources})
    ridgeline_batch(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE ridgeline_test_main ${ARGN})
    ridgeline_compile_options(test_${folder})
    # The work is in the libraries; optimising Catch2's macros only lengthens the build.
    target_compile_options(test_${folder} PRIVATE ${unoptimised})
    set_target_properties(test_${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${folder} COMMAND test_${folder})
    set_tests_properties(${folder} PROPERTIES TIMEOUT ${patience}
        ENVIRONMENT "RIDGELINE_GL_DEBUG=1;RIDGELINE_HOME=${CMAKE_CURRENT_BINARY_DIR}/home")
endfunction()

add_test(NAME same-on-every-instruction-set COMMAND ${PROJECT_SOURCE_DIR}/scripts/matrix quick)
set_tests_properties(same-on-every-instruction-set PROPERTIES ENVIRONMENT RIDGELINE_DIGEST=$<TARGET_FILE:ridgeline-digest>)

include(${PROJECT_SOURCE_DIR}/third_party/zlib.cmake)
ridgeline_tests(core ridgeline_core)
ridgeline_tests(noise)
ridgeline_tests(terrain ridgeline_game)
ridgeline_tests(jobs ridgeline_jobs)
ridgeline_tests(io ridgeline_io ridgeline_test_programs)
include(${PROJECT_SOURCE_DIR}/third_party/openexr.cmake)
include(${PROJECT_SOURCE_DIR}/third_party/fmt.cmake)
ridgeline_tests(import ridgeline_save ridgeline_export ridgeline_test_programs fmt::fmt OpenEXR::OpenEXR ZLIB::ZLIB)
add_dependencies(test_import ridgeline)
ridgeline_tests(gps ridgeline_gps ridgeline_export ridgeline_test_programs fmt::fmt ZLIB::ZLIB)
ridgeline_tests(world ridgeline_save ridgeline_raster ridgeline_test_programs ZLIB::ZLIB)
target_compile_definitions(test_world PRIVATE RIDGELINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ridgeline_tests(search ridgeline_search)
ridgeline_tests(map ridgeline_map ridgeline_test_lands ridgeline_test_programs)
ridgeline_tests(export ridgeline_export ridgeline_test_lands ridgeline_test_programs fmt::fmt
    nlohmann_json::nlohmann_json ZLIB::ZLIB)
ridgeline_tests(library ridgeline_world ridgeline_test_programs)
target_compile_definitions(test_library PRIVATE RIDGELINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ridgeline_tests(game ridgeline_test_pilot ridgeline_test_lands)
ridgeline_tests(save ridgeline_save ridgeline_test_digest ridgeline_test_programs)
target_compile_definitions(test_save PRIVATE RIDGELINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
ridgeline_tests(net ridgeline_test_party ridgeline_test_programs ridgeline_save)
ridgeline_tests(input ridgeline_input ridgeline_test_programs)
ridgeline_tests(stream ridgeline_stream ridgeline_test_lands)
ridgeline_tests(godot ridgeline_godot_land)
ridgeline_tests(ui ridgeline_imgui ridgeline_test_studio ridgeline_test_programs)
ridgeline_tests(audio ridgeline_audio ridgeline_test_lands)
ridgeline_tests(app ridgeline_test_studio ridgeline_test_programs)
ridgeline_tests(render ridgeline_glad ridgeline_test_studio ridgeline_test_programs)

foreach(bench editing scaling)
    add_executable(ridgeline-${bench} bench/${bench}/main.cpp)
    target_link_libraries(ridgeline-${bench} PRIVATE ridgeline_test_studio ridgeline_test_programs)
    ridgeline_compile_options(ridgeline-${bench})
endforeach()

add_executable(ridgeline-together bench/together/main.cpp)
target_link_libraries(ridgeline-together PRIVATE ridgeline_test_party ridgeline_test_programs fmt::fmt)
ridgeline_compile_options(ridgeline-together)

add_executable(ridgeline-soak soak/main.cpp)
target_link_libraries(ridgeline-soak PRIVATE ridgeline_test_studio)
ridgeline_compile_options(ridgeline-soak)
add_test(NAME soak COMMAND ridgeline-soak 1 2)
set_tests_properties(soak PROPERTIES ENVIRONMENT RIDGELINE_GL_DEBUG=1)

# Mesa, made to offer no more than macOS does.
set(floor RIDGELINE_GL_DEBUG=1 MESA_GL_VERSION_OVERRIDE=4.1FC MESA_GLSL_VERSION_OVERRIDE=410
    "MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control -GL_ARB_buffer_storage")
add_test(NAME render-on-opengl-4.1 COMMAND test_render [floor])
set_tests_properties(render-on-opengl-4.1 PROPERTIES ENVIRONMENT "${floor}" TIMEOUT ${patience})

if(RIDGELINE_INSTALL AND UNIX AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    foreach(way installed fetched)
        add_test(NAME library-${way}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside/check ${way} ${PROJECT_BINARY_DIR} $<TARGET_FILE:ridgeline>)
        set_tests_properties(library-${way} PROPERTIES TIMEOUT ${patience} ENVIRONMENT
            "CMAKE=${CMAKE_COMMAND};CMAKE_GENERATOR=${CMAKE_GENERATOR};CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${CMAKE_CXX_FLAGS}")
    endforeach()
    find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
    if(DPKG_SHLIBDEPS)
        add_test(NAME packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/outside/check-packages ${PROJECT_BINARY_DIR})
    endif()
endif()

# A sanitizer's runtime must be the first thing that a process loads, which it is not in Python or Mono.
if(UNIX AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples ${PROJECT_BINARY_DIR}/examples)
    # The system's own comes first, since that is the one that its packages are for.
    find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
    foreach(suite examples python shaping)
        add_test(NAME ${suite} COMMAND ${SYSTEM_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/languages/${suite}_test.py)
        set_tests_properties(${suite} PROPERTIES TIMEOUT ${patience}
            ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;RIDGELINE_BUILD_DIR=${PROJECT_BINARY_DIR}")
    endforeach()
endif()

find_package(X11 QUIET)
if(X11_FOUND)
    ridgeline_tests(e2e ridgeline_game ridgeline_test_programs X11::X11)
    add_dependencies(test_e2e ridgeline)
    target_compile_definitions(test_e2e PRIVATE RIDGELINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
else()
    message(STATUS "Xlib was not found, so the tests that drive the executable are left out")
endif()

# The longest start first, so that none is left running alone at the end.
foreach(long terrain e2e render same-on-every-instruction-set)
    if(TEST ${long})
        set_tests_properties(${long} PROPERTIES COST 1000)
    endif()
endforeach()
