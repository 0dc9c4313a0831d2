# find_package(Muster) gives:
#
#   Muster::plugin                      the plugin headers; there is nothing to link
#   muster_add_plugin(NAME SOURCE...)   a target NAME that builds NAME.so, in C or C++
#   Muster_PROGRAM                      the path of the muster program

# Through any link, such as /lib to /usr/lib, since the headers lie beside the real folder.
get_filename_component(_muster_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_muster_prefix "${_muster_prefix}/../../.." ABSOLUTE)
set(Muster_PROGRAM "${_muster_prefix}/bin/muster")

if(NOT TARGET Muster::plugin)
    add_library(Muster::plugin INTERFACE IMPORTED)
    target_include_directories(Muster::plugin INTERFACE "${_muster_prefix}/include")
    # Fused multiply-adds would make a seed give different battles on different processors.
    target_compile_options(Muster::plugin INTERFACE -ffp-contract=off)
    if(CMAKE_CXX_COMPILER_LOADED)
        target_compile_features(Muster::plugin INTERFACE cxx_std_20)
    endif()
endif()
unset(_muster_prefix)

function(muster_add_plugin name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE Muster::plugin m)
    # A plugin gets nothing from the program by name, so a missing symbol is a mistake.
    # Sanitizers are the exception: their runtime may be in the program.
    if(NOT "${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}" MATCHES "-fsanitize")
        target_link_options(${name} PRIVATE LINKER:--no-undefined)
    endif()
    # The empty expression keeps multi-config generators from adding a folder such as Release/.
    set_target_properties(${name} PROPERTIES
        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}$<0:>"
        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()
