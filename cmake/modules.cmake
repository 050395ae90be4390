# How every target of ours is compiled.
function(ridgeline_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
    endif()
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # There g++ may put a wide vector on a stack that is not aligned for it, and a batch has too many sections for
        # the usual format.
        target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move,-mbig-obj)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8 $<$<BOOL:${RIDGELINE_WERROR}>:/WX>)
    else()
        if(NOT PROJECT_IS_TOP_LEVEL)
            # The flags of a project that has added ours reach our sources too.
            target_compile_options(${target} PRIVATE -fno-fast-math)
        endif()
        # A fused multiply-add rounds differently, and would give each processor its own world.
        # The next two change no result, and let comparisons be vectorised or made without a branch.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno -fno-trapping-math
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
            $<$<CXX_COMPILER_ID:GNU>:-Wdouble-promotion> # clang raises it even on an explicit double{x}
            -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
            -Wno-missing-field-initializers -Wno-psabi
            $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 raises it inside std::string, wrongly
            $<$<BOOL:${RIDGELINE_WERROR}>:-Werror>)
        if(RIDGELINE_UNITY)
            # In a batch, these two mistake one file's private names for the next one's. g++ can still check locals.
            target_compile_options(${target} PRIVATE -Wno-shadow
                "$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-subobject-linkage>")
        endif()
    endif()
endfunction()

# Most of a file's time goes on library headers, which a batch reads once.
function(ridgeline_batch target)
    if(NOT RIDGELINE_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
    foreach(source IN LISTS ARGN)
        # Vector kernels include themselves once for each instruction set, and these others define stray macros or have
        # flags of their own.
        file(STRINGS ${source} solitary REGEX "foreach_target.h|_IMPLEMENTATION|<X11/|<windows.h>|<enet/|<oneapi/")
        if(solitary)
            set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
        endif()
    endforeach()
endfunction()

# One folder of src/, with those inside it, as one target. src/layers.txt says what each may include.
function(ridgeline_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(ridgeline_${name} STATIC ${sources})
    ridgeline_batch(ridgeline_${name} ${sources})
    target_include_directories(ridgeline_${name} PUBLIC
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/include>)
    set_target_properties(ridgeline_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    if(NOT MSVC)
        target_compile_options(ridgeline_${name} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
    endif()
    ridgeline_compile_options(ridgeline_${name})
endfunction()
