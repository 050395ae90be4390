# vcpkg's triplet for this Mac. Libraries are static, as in its own, but for GDAL, which the game opens as it runs.
execute_process(COMMAND uname -m OUTPUT_VARIABLE VCPKG_OSX_ARCHITECTURES OUTPUT_STRIP_TRAILING_WHITESPACE)
string(REPLACE x86_64 x64 VCPKG_TARGET_ARCHITECTURE ${VCPKG_OSX_ARCHITECTURES})
set(VCPKG_CMAKE_SYSTEM_NAME Darwin)
set(VCPKG_CRT_LINKAGE dynamic)
set(VCPKG_LIBRARY_LINKAGE static)
if(PORT STREQUAL "gdal")
    set(VCPKG_LIBRARY_LINKAGE dynamic)
endif()
