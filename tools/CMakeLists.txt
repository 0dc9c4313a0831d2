find_package(Boost 1.74 REQUIRED COMPONENTS program_options)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(cmark REQUIRED IMPORTED_TARGET libcmark-gfm)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp serve/*.cpp)
add_executable(muster_cli main.cpp ${sources})
set_target_properties(muster_cli PROPERTIES OUTPUT_NAME muster UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(muster_cli PRIVATE .)
target_link_libraries(muster_cli PRIVATE
    muster_engine Boost::program_options PkgConfig::libedit PkgConfig::httplib PkgConfig::cmark)
add_dependencies(muster_cli plugins)

if(MUSTER_TESTS)
    find_package(benchmark REQUIRED)
    add_executable(muster_bench benchmark/main.cpp)
    target_compile_definitions(muster_bench PRIVATE
        MUSTER_BUILD="${PROJECT_BINARY_DIR}" MUSTER_SOURCE="${PROJECT_SOURCE_DIR}")
    target_link_libraries(muster_bench PRIVATE muster_engine benchmark::benchmark)
    add_dependencies(muster_bench muster_cli)
endif()
