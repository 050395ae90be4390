# What is installed with the game, and the packages that cpack makes of it all.
set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC COMPONENT game)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC COMPONENT game)

# The notices of all that may be compiled into the executable, as its own package has them: Debian's name, then vcpkg's.
foreach(names IN ITEMS libcli11-dev:cli11 libenet-dev:enet libsodium-dev:libsodium libfmt-dev:fmt libglfw3-dev:glfw3 libglm-dev:glm libhwy-dev:highway
        libimgui-dev:imgui libmeshoptimizer-dev:meshoptimizer nlohmann-json3-dev:nlohmann-json libopenal-dev:openal-soft libopenexr-dev:openexr libstb-dev:stb libtbb-dev:tbb libtiff-dev:tiff
        libtomlplusplus-dev:tomlplusplus libxml2-dev:libxml2 zlib1g-dev:zlib python3-glad:glad fonts-inter:inter)
    string(REPLACE ":" ";" names ${names})
    list(GET names 0 debian)
    list(GET names 1 name)
    find_file(RIDGELINE_NOTICE_${name} copyright NO_DEFAULT_PATH
        PATHS ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/${name} /usr/share/doc/${debian})
    mark_as_advanced(RIDGELINE_NOTICE_${name})
    if(RIDGELINE_NOTICE_${name})
        file(REAL_PATH ${RIDGELINE_NOTICE_${name}} notice)
        install(FILES ${notice} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt COMPONENT game)
    else()
        message(STATUS "No licence notice was found for ${name}; add it to any package that you give out")
    endif()
endforeach()

set(CPACK_GENERATOR TGZ)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    install(FILES ${here}/ridgeline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT game)
    install(FILES ${here}/ridgeline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps COMPONENT game)
    # An archive cannot depend on anything, so it says what the executable needs.
    install(CODE "
        execute_process(COMMAND \"${CMAKE_OBJDUMP}\" -p \"$<TARGET_FILE:ridgeline>\" OUTPUT_VARIABLE headers)
        string(REGEX MATCHALL \"NEEDED +[^\\n]+\" needed \"\${headers}\")
        list(TRANSFORM needed REPLACE \"NEEDED +(.+)\" \"    \\\\1\\n\")
        file(WRITE \"${PROJECT_BINARY_DIR}/package/LIBRARIES.txt\"
            \"Ridgeline needs an OpenGL 4.1 driver, and these shared libraries:\\n\\n\" \${needed}
            \"\\nIt loads ${RIDGELINE_GDAL_FILE} for elevation files that need it.\\n\")"
        COMPONENT game)
    install(FILES ${PROJECT_BINARY_DIR}/package/LIBRARIES.txt TYPE DOC COMPONENT game)
    if(EXISTS /etc/debian_version)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
endif()

set(CPACK_PACKAGE_CONTACT "The Ridgeline authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Walk, climb and glide across an endless land")
set(CPACK_PACKAGE_DESCRIPTION "One seed gives a land of mountains, rivers, villages and roads. Ridgeline is
a game in which to explore it, a tool that exports it to game engines, and a
C++ library.")
set(CPACK_PACKAGE_FILE_NAME ridgeline-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These two are opened at run time.
get_filename_component(gdal_name "${RIDGELINE_GDAL_FILE}" NAME)
string(REPLACE ".so." "" gdal_package "${gdal_name}")
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, ${gdal_package}")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS libhwy-dev)  # To link the library.
include(CPack)
