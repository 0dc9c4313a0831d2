# Installing and packaging. The folders are fixed, and not GNUInstallDirs', because the program
# finds share/muster and lib/muster relative to bin/muster.
include(CMakePackageConfigHelpers)

install(TARGETS muster_cli DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/muster DESTINATION include)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/muster)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/tools/web/public DESTINATION share/muster/web)
list(REMOVE_ITEM shipped_folders tools/web)
foreach(folder ${shipped_folders})
    # Less what comes of trying the examples where they lie.
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder} DESTINATION share/muster
            PATTERN build EXCLUDE PATTERN *.save.yaml EXCLUDE)
endforeach()

# All that is installed, without the tests.
add_custom_target(muster_product ALL)

# The program writes these itself, so they cannot fall behind its flags.
function(install_help topic file destination)
    add_custom_command(OUTPUT ${file} COMMAND muster_cli help ${topic} > ${file}
                       DEPENDS muster_cli VERBATIM)
    add_custom_target(muster_${topic} DEPENDS ${file})
    add_dependencies(muster_product muster_${topic})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${destination} ${ARGN})
endfunction()
install_help(man muster.1 share/man/man1)
install_help(completion muster.bash share/bash-completion/completions RENAME muster)

# find_package(Muster) works on the build tree as it does on an installation.
set(config_folder ${PROJECT_BINARY_DIR}/lib/cmake/Muster)
configure_file(MusterConfig.cmake ${config_folder}/MusterConfig.cmake COPYONLY)
write_basic_package_version_file(${config_folder}/MusterConfigVersion.cmake
                                 COMPATIBILITY SameMajorVersion)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/include/muster ${PROJECT_BINARY_DIR}/include/muster SYMBOLIC)
install(DIRECTORY ${config_folder} DESTINATION lib/cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME muster)
set(CPACK_PACKAGE_CONTACT "The Muster maintainers")
set(CPACK_PACKAGE_FILE_NAME muster-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Fights battles, finds their odds and compares rule systems.\nNew systems are written in YAML, with native plugins where they need them.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, g++")
include(CPack)
