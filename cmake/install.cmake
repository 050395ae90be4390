# What cmake --install gives: the library with its headers and CMake package, and the game if it was built.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/ridgeline)
set_target_properties(ridgeline_library PROPERTIES EXPORT_NAME terrain)
set_target_properties(ridgeline_terrain PROPERTIES EXPORT_NAME private_terrain)
set_target_properties(ridgeline_noise PROPERTIES EXPORT_NAME private_noise)
set_target_properties(ridgeline_core PROPERTIES EXPORT_NAME private_core)
install(TARGETS ridgeline_library ridgeline_terrain ridgeline_noise ridgeline_core EXPORT ridgeline
    ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/include/ridgeline TYPE INCLUDE COMPONENT library)
install(EXPORT ridgeline NAMESPACE ridgeline:: FILE ridgelineTargets.cmake DESTINATION ${package_dir} COMPONENT library)
set_target_properties(ridgeline_c PROPERTIES EXPORT_NAME c)
install(TARGETS ridgeline_c EXPORT ridgelineC LIBRARY COMPONENT library RUNTIME COMPONENT library
    ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT ridgelineC NAMESPACE ridgeline:: FILE ridgelineCTargets.cmake DESTINATION ${package_dir} COMPONENT library)
install(DIRECTORY ${PROJECT_BINARY_DIR}/python/ridgeline DESTINATION lib/python3/dist-packages COMPONENT library
    PATTERN __pycache__ EXCLUDE)

if(RIDGELINE_WORLD)
    set_target_properties(ridgeline_world_library PROPERTIES EXPORT_NAME world)
    foreach(module world import io platform)
        set_target_properties(ridgeline_${module} PROPERTIES EXPORT_NAME private_${module})
        install(TARGETS ridgeline_${module} EXPORT ridgelineWorld ARCHIVE COMPONENT library)
    endforeach()
    install(TARGETS ridgeline_world_library EXPORT ridgelineWorld)
    install(EXPORT ridgelineWorld NAMESPACE ridgeline:: FILE ridgelineWorldTargets.cmake DESTINATION ${package_dir}
        COMPONENT library)
endif()

write_basic_package_version_file(${PROJECT_BINARY_DIR}/package/ridgelineConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/ridgelineConfig.cmake ${PROJECT_BINARY_DIR}/package/ridgelineConfigVersion.cmake
    DESTINATION ${package_dir} COMPONENT library)

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC COMPONENT library)

if(RIDGELINE_GAME)
    install(TARGETS ridgeline RUNTIME COMPONENT game)
    include(${PROJECT_SOURCE_DIR}/packaging/packaging.cmake)
endif()
