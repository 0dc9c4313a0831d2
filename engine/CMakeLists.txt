find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(yaml-cpp REQUIRED)
find_library(UTF8PROC utf8proc REQUIRED)
find_library(LIBCSV csv REQUIRED)

# Each layer includes only those before it.
set(layers input dice formula rules battle editing world field machine optimise compile analysis inquiry table campaign report api check)

add_library(muster_engine STATIC)
foreach(layer ${layers})
    file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    target_sources(muster_engine PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${layer})
endforeach()
set_target_properties(muster_engine PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(muster_engine PUBLIC . ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(muster_engine PUBLIC MUSTER_VERSION="${PROJECT_VERSION}")
target_link_libraries(muster_engine
    PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE Boost::headers yaml-cpp ${UTF8PROC} ${LIBCSV} ${CMAKE_DL_LIBS})

# The flags go on a layer's joined file, since a source with flags of its own is never joined.
# These layers are linked first, so that theirs are the copies of inline functions that are kept.
if(MUSTER_HOT_FLAGS)
    foreach(layer machine field world dice optimise compile formula rules input)
        set(joined ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/muster_engine.dir/Unity/unity_${layer}_cxx.cxx)
        set_property(SOURCE ${joined} PROPERTY COMPILE_OPTIONS ${MUSTER_HOT_FLAGS})
        target_link_options(muster_engine INTERFACE ${joined}.o)
    endforeach()
endif()
