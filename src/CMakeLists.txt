set(third_party ${PROJECT_SOURCE_DIR}/third_party)
include(${third_party}/highway.cmake)
find_package(Threads REQUIRED)

ridgeline_module(core)

ridgeline_module(noise)
target_link_libraries(ridgeline_noise PUBLIC ridgeline_core PRIVATE hwy::hwy)
target_compile_definitions(ridgeline_noise PRIVATE ${RIDGELINE_HIGHWAY_DEFINITIONS})

ridgeline_module(terrain)
target_link_libraries(ridgeline_terrain PUBLIC ridgeline_noise Threads::Threads PRIVATE hwy::hwy)
target_compile_definitions(ridgeline_terrain PRIVATE ${RIDGELINE_HIGHWAY_DEFINITIONS})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    # Highway's vectors are declared for this extension, and g++ does not build implicit constructors for it unless told.
    # None of its instructions is used.
    foreach(target ridgeline_noise ridgeline_terrain)
        target_compile_options(${target} PRIVATE -march=armv8-a+crypto)
    endforeach()
endif()
file(GLOB presets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/presets/*.toml)
ridgeline_embed(ridgeline_terrain presets ${PROJECT_SOURCE_DIR}/assets/presets ${presets})

# What other projects link: the same code, with only the public headers in sight.
add_library(ridgeline_library INTERFACE)
target_include_directories(ridgeline_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(ridgeline_library INTERFACE $<LINK_ONLY:ridgeline_terrain>)
target_compile_features(ridgeline_library INTERFACE cxx_std_20)
add_library(ridgeline::terrain ALIAS ridgeline_library)

set(json nlohmann_json::nlohmann_json)
if(RIDGELINE_WORLD OR RIDGELINE_STREAM)
    foreach(library fmt glm stb)
        include(${third_party}/${library}.cmake)
    endforeach()

    ridgeline_module(platform)
    target_link_libraries(ridgeline_platform PRIVATE ${CMAKE_DL_LIBS})
endif()

if(RIDGELINE_WORLD)
    foreach(library gdal json openexr tiff toml zlib)
        include(${third_party}/${library}.cmake)
    endforeach()

    # What is only headers is not asked of those who link the installed library.
    ridgeline_module(io)
    target_link_libraries(ridgeline_io PUBLIC ridgeline_terrain ridgeline_platform $<BUILD_INTERFACE:glm::glm>
        PRIVATE fmt::fmt $<BUILD_INTERFACE:ridgeline_stb> TIFF::TIFF tomlplusplus::tomlplusplus ZLIB::ZLIB)

    ridgeline_module(import)
    target_link_libraries(ridgeline_import PUBLIC ridgeline_io
        PRIVATE fmt::fmt $<BUILD_INTERFACE:${json}> $<BUILD_INTERFACE:ridgeline_gdal> OpenEXR::OpenEXR TIFF::TIFF)

    ridgeline_module(world)
    target_link_libraries(ridgeline_world PUBLIC ridgeline_import PRIVATE fmt::fmt ZLIB::ZLIB)

    add_library(ridgeline_world_library INTERFACE)
    target_link_libraries(ridgeline_world_library INTERFACE ridgeline_library $<LINK_ONLY:ridgeline_world>)
    add_library(ridgeline::world ALIAS ridgeline_world_library)
endif()

# Chunks, plants and buildings as meshes in memory. None of this needs the game or OpenGL.
if(RIDGELINE_STREAM)
    include(${third_party}/tbb.cmake)

    ridgeline_module(jobs)
    target_link_libraries(ridgeline_jobs PUBLIC ridgeline_core Threads::Threads
        PRIVATE ridgeline_platform TBB::tbb fmt::fmt)
    if(CMAKE_CXX_FLAGS MATCHES -fsanitize=thread)
        # ThreadSanitizer cannot see how oneTBB's library hands a task over, and would take each for a race.
        set_source_files_properties(jobs/tbb_arena.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
    endif()

    ridgeline_module(models)
    target_link_libraries(ridgeline_models PUBLIC ridgeline_terrain glm::glm PRIVATE ridgeline_stb)

    ridgeline_module(stream)
    target_link_libraries(ridgeline_stream PUBLIC ridgeline_jobs ridgeline_models PRIVATE ridgeline_platform)
endif()

add_subdirectory(c)

if(NOT RIDGELINE_GAME)
    return()
endif()

foreach(library cli11 egl enet glad glfw imgui libxml2 meshoptimizer openal sodium wayland)
    include(${third_party}/${library}.cmake)
endforeach()

ridgeline_module(display)
if(TARGET OpenGL::EGL)
    target_link_libraries(ridgeline_display PRIVATE OpenGL::EGL)
    target_compile_definitions(ridgeline_display PRIVATE RIDGELINE_HAS_EGL)
endif()
if(TARGET ridgeline_wayland)
    target_link_libraries(ridgeline_display PRIVATE ridgeline_wayland ${CMAKE_DL_LIBS})
    target_compile_definitions(ridgeline_display PRIVATE RIDGELINE_HAS_WAYLAND)
endif()

ridgeline_module(raster)
target_link_libraries(ridgeline_raster PUBLIC ridgeline_io ridgeline_jobs PRIVATE fmt::fmt)

ridgeline_module(map)
target_link_libraries(ridgeline_map PUBLIC ridgeline_raster PRIVATE fmt::fmt ridgeline_stb)
get_filename_component(font_folder "${INTER_FONT}" DIRECTORY)
ridgeline_embed(ridgeline_map fonts "${font_folder}" ${INTER_FONT})

ridgeline_module(search)
target_link_libraries(ridgeline_search PUBLIC ridgeline_map PRIVATE fmt::fmt)

ridgeline_module(export)
target_link_libraries(ridgeline_export PUBLIC ridgeline_models ridgeline_raster ridgeline_world
    PRIVATE fmt::fmt ${json} meshoptimizer::meshoptimizer OpenEXR::OpenEXR TIFF::TIFF ZLIB::ZLIB)
file(GLOB_RECURSE engine_scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/engines/*.*)
list(FILTER engine_scripts EXCLUDE REGEX __pycache__)
ridgeline_embed(ridgeline_export engineScripts ${PROJECT_SOURCE_DIR}/assets/engines ${engine_scripts})

ridgeline_module(gps)
target_link_libraries(ridgeline_gps PUBLIC ridgeline_import PRIVATE fmt::fmt ${json} LibXml2::LibXml2)

ridgeline_module(game)
target_link_libraries(ridgeline_game PUBLIC ridgeline_gps ridgeline_world ridgeline_jobs ridgeline_models PRIVATE fmt::fmt)

ridgeline_module(save)
target_link_libraries(ridgeline_save PUBLIC ridgeline_game PRIVATE fmt::fmt)

ridgeline_module(net)
target_link_libraries(ridgeline_net PUBLIC ridgeline_game PRIVATE ridgeline_enet ridgeline_sodium fmt::fmt)

ridgeline_module(input)
target_link_libraries(ridgeline_input PUBLIC ridgeline_game PRIVATE fmt::fmt glfw)

ridgeline_module(audio)
target_link_libraries(ridgeline_audio PUBLIC ridgeline_game PRIVATE ridgeline_openal)

ridgeline_module(render)
target_link_libraries(ridgeline_render PUBLIC ridgeline_game ridgeline_stream PRIVATE ridgeline_glad fmt::fmt)
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
ridgeline_embed(ridgeline_render shaders ${PROJECT_SOURCE_DIR}/shaders ${shaders})

ridgeline_module(ui)
target_link_libraries(ridgeline_ui PUBLIC ridgeline_export ridgeline_input ridgeline_render ridgeline_save ridgeline_search
    PRIVATE ridgeline_imgui glfw fmt::fmt)

ridgeline_module(app)
target_link_libraries(ridgeline_app PUBLIC ridgeline_display ridgeline_net ridgeline_save ridgeline_ui
    PRIVATE ridgeline_audio glfw fmt::fmt CLI11::CLI11 ${json})
foreach(target ridgeline_input ridgeline_ui ridgeline_app)
    target_compile_definitions(${target} PRIVATE GLFW_INCLUDE_NONE)
endforeach()
target_compile_definitions(ridgeline_app PRIVATE RIDGELINE_VERSION="${PROJECT_VERSION}")

add_executable(ridgeline app/main.cpp)
target_link_libraries(ridgeline PRIVATE ridgeline_app)
ridgeline_compile_options(ridgeline)
if(WIN32)
    target_sources(ridgeline PRIVATE ${PROJECT_SOURCE_DIR}/packaging/ridgeline.rc)
    # It has no console. The stack is as large as on other systems.
    set_target_properties(ridgeline PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(ridgeline PRIVATE
        "$<IF:$<BOOL:${MSVC}>,/ENTRY:mainCRTStartup;/MANIFEST:NO;/STACK:8388608,LINKER:--stack=8388608>")
    add_executable(ridgeline_launcher ${PROJECT_SOURCE_DIR}/packaging/launcher.c)
    set_target_properties(ridgeline_launcher PROPERTIES OUTPUT_NAME ridgeline SUFFIX .com ARCHIVE_OUTPUT_NAME launcher)
endif()

add_subdirectory(godot)

# These only pass events and text about; optimising them fully would double the build for nothing.
if(NOT MSVC)
    foreach(target ridgeline_input ridgeline_save ridgeline_ui ridgeline_app)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
endif()
