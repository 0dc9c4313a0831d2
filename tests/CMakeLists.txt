find_package(doctest REQUIRED)
find_library(RAPIDCHECK rapidcheck REQUIRED)
include(doctest)

add_library(muster_test_paths INTERFACE)
target_compile_definitions(muster_test_paths INTERFACE
    MUSTER_BUILD="${PROJECT_BINARY_DIR}" MUSTER_SOURCE="${PROJECT_SOURCE_DIR}")

# The C++ tests. Names that start with "slow" are left out under the sanitizers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp support/*.cpp)
add_executable(muster_tests ${sources})
set_source_files_properties(support/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(muster_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
target_compile_options(muster_tests PRIVATE -O0)
target_include_directories(muster_tests PRIVATE . ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(muster_tests PRIVATE muster_engine muster_test_paths doctest::doctest ${RAPIDCHECK})
add_dependencies(muster_tests muster_cli)
doctest_discover_tests(muster_tests TEST_PREFIX cpp:)

# Every shipped ruleset passes the conformance kit, worked examples and all.
file(GLOB rulesets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rulesets/*/examples)
foreach(examples ${rulesets})
    cmake_path(GET examples PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    add_test(NAME "ruleset: ${name}" COMMAND muster_cli check ${folder} --time-limit 300 ${MUSTER_CHECK_FLAGS})
    # The longer tests have a COST, so that they start first and no core is left idle at the end.
    set_tests_properties("ruleset: ${name}" PROPERTIES COST 1)
endforeach()

# Scripts act as a user who has only the installed files.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME "script: install" COMMAND sh -c
    "rm -rf '${prefix}' && '${CMAKE_COMMAND}' --install '${PROJECT_BINARY_DIR}' --prefix '${prefix}'")
set_tests_properties("script: install" PROPERTIES COST 3 FIXTURES_SETUP installed)
file(GLOB scripts CONFIGURE_DEPENDS scripts/*.sh)
foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME "script: ${name}" COMMAND bash ${script})
    set_tests_properties("script: ${name}" PROPERTIES COST 1 FIXTURES_REQUIRED installed ENVIRONMENT
        "MUSTER_BUILD=${PROJECT_BINARY_DIR};MUSTER_SOURCE=${PROJECT_SOURCE_DIR};MUSTER_PREFIX=${prefix}")
endforeach()

add_test(NAME browser COMMAND npm test --prefix ${PROJECT_SOURCE_DIR}/tools/web)
set_tests_properties(browser PROPERTIES
    COST 2 FIXTURES_REQUIRED installed ENVIRONMENT MUSTER=${prefix}/bin/muster)

# Compiled everywhere, so that it is linted and cannot rot; linked only by tools/fuzz.
add_library(muster_fuzz_targets OBJECT fuzz/fuzz.cpp)
target_link_libraries(muster_fuzz_targets PUBLIC muster_engine muster_test_paths)
if(MUSTER_FUZZ)
    add_executable(muster_fuzz)
    target_link_libraries(muster_fuzz PRIVATE muster_fuzz_targets -fsanitize=fuzzer)
    add_dependencies(muster_fuzz plugins)
endif()
