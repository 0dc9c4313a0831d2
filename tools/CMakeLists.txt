find_package(Boost 1.74 REQUIRED COMPONENTS program_options)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(muster_cli ${sources})
set_target_properties(muster_cli PROPERTIES OUTPUT_NAME muster UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(muster_cli PRIVATE .)
target_link_libraries(muster_cli PRIVATE muster_engine Boost::program_options)
add_dependencies(muster_cli plugins)
