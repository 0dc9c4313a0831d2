cmake_minimum_required(VERSION 3.25)
project(Muster VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "A mass-combat engine for tabletop role-playing games")

option(MUSTER_TESTS "Build the tests and the benchmark" OFF)
option(CMAKE_UNITY_BUILD "Compile each layer as one file, which halves a first build" ON)
set(MUSTER_HOT_FLAGS "" CACHE STRING "Further flags for the code in which battles spend their time")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
# Fused multiply-adds would make a seed give different battles on different processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)

# The build tree has the layout of an installation, so the program finds its files in one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/muster)
set(shipped_folders rulesets examples docs tools/templates tools/schemas tools/web)
foreach(folder ${shipped_folders})
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/muster/${name} SYMBOLIC)
endforeach()

add_subdirectory(engine)
add_subdirectory(plugins)
add_subdirectory(tools)
add_subdirectory(tools/package)
if(MUSTER_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
