# The C API, and the Python package over it, which is laid out in the build folder as it is when installed.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(ridgeline_c SHARED ${sources})
add_library(ridgeline::c ALIAS ridgeline_c)
ridgeline_batch(ridgeline_c ${sources})
ridgeline_compile_options(ridgeline_c)
target_include_directories(ridgeline_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>)
target_link_libraries(ridgeline_c PRIVATE ridgeline_terrain)
target_compile_definitions(ridgeline_c PRIVATE RL_BUILDING)
# A program in C must not be asked for a C++ standard.
set_target_properties(ridgeline_c PROPERTIES OUTPUT_NAME ridgeline SOVERSION 1 INTERFACE_COMPILE_FEATURES "")
if(RIDGELINE_WORLD)
    target_link_libraries(ridgeline_c PRIVATE ridgeline_world)
    target_compile_definitions(ridgeline_c PRIVATE RIDGELINE_HAS_WORLD)
endif()
if(APPLE)
    target_link_options(ridgeline_c PRIVATE "LINKER:-exported_symbol,_rl_*")
elseif(WIN32)
    set_target_properties(ridgeline_c PROPERTIES OUTPUT_NAME libridgeline PREFIX "")
else()
    target_link_options(ridgeline_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
endif()

set(package ${PROJECT_BINARY_DIR}/python/ridgeline)
file(GLOB python_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/python/ridgeline/*.py ${PROJECT_SOURCE_DIR}/python/ridgeline/*.typed)
set(library ${package}/libridgeline${CMAKE_SHARED_LIBRARY_SUFFIX})
add_custom_command(OUTPUT ${library}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
    COMMAND ${CMAKE_COMMAND} -E copy ${python_files} ${package}
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:ridgeline_c> ${library}
    DEPENDS ridgeline_c ${python_files} VERBATIM)
add_custom_target(ridgeline_python ALL DEPENDS ${library})
if(NOT PROJECT_IS_TOP_LEVEL AND NOT RIDGELINE_INSTALL)
    set_target_properties(ridgeline_c ridgeline_python PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
