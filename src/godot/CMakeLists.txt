# The Godot add-on's library, and the program that writes its shaders and textures. scripts/package puts them together.
file(GLOB land_sources CONFIGURE_DEPENDS land/*.cpp)
add_library(ridgeline_godot_land STATIC ${land_sources})
target_link_libraries(ridgeline_godot_land PUBLIC ridgeline_stream ridgeline_world)
set_target_properties(ridgeline_godot_land PROPERTIES POSITION_INDEPENDENT_CODE ON)

file(GLOB sources CONFIGURE_DEPENDS *.cpp engine/*.cpp views/*.cpp)
add_library(ridgeline_godot MODULE ${sources})
target_link_libraries(ridgeline_godot PRIVATE ridgeline_godot_land fmt::fmt)
if(UNIX AND NOT APPLE)
    # Its libraries, and theirs, lie beside it. It is never unloaded, since oneTBB's threads outlive their work.
    target_link_options(ridgeline_godot PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map"
        "LINKER:--no-undefined,--as-needed,--disable-new-dtags,-z,nodelete")
    set_target_properties(ridgeline_godot PROPERTIES BUILD_RPATH "\$ORIGIN" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

add_executable(ridgeline-godot-assets assets/main.cpp)
target_link_libraries(ridgeline-godot-assets PRIVATE ridgeline_render ridgeline_display ridgeline_glad fmt::fmt)

ridgeline_batch(ridgeline_godot_land ${land_sources})
ridgeline_batch(ridgeline_godot ${sources})
foreach(target ridgeline_godot_land ridgeline_godot ridgeline-godot-assets)
    ridgeline_compile_options(${target})
endforeach()
