# Defines ridgeline::terrain.
include(CMakeFindDependencyMacro)
find_dependency(hwy 1.0)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/ridgelineTargets.cmake)
