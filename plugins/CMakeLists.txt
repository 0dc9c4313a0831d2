# One shared library for each folder, built against the public headers alone.
file(GLOB entries CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM entries CMakeLists.txt)
add_custom_target(plugins)
foreach(name ${entries})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_library(plugin_${name} MODULE ${sources})
    target_include_directories(plugin_${name} PRIVATE ${PROJECT_SOURCE_DIR}/include)
    target_compile_options(plugin_${name} PRIVATE ${MUSTER_HOT_FLAGS})
    set_target_properties(plugin_${name} PROPERTIES
        OUTPUT_NAME ${name} PREFIX "" UNITY_BUILD OFF
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/muster)
    add_dependencies(plugins plugin_${name})
    install(TARGETS plugin_${name} DESTINATION lib/muster)
endforeach()
