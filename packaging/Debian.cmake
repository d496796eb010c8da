# The packages gobang-server and gobang, which scripts/package makes. Each is a component of `cmake --install` plus one
# that only the package has, at the paths that Debian fixes.

# A package needs the libraries of the release that built it, so its version names that release.
cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
set(CPACK_DEBIAN_PACKAGE_VERSION "${PROJECT_VERSION}+${system_ID}${system_VERSION_ID}")
set(CPACK_PACKAGE_CONTACT "The Gobang contributors <gobang@gobang.invalid>")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Each description has its own first line.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

# gobang_deb(PACKAGE COMPONENT DOCS...): makes a package of the components COMPONENT and COMPONENT-deb.
macro(gobang_deb package component)
    string(TOUPPER ${component} key)
    set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${package})
    set(CPACK_COMPONENT_${key}_GROUP ${component})
    set(CPACK_COMPONENT_${key}-DEB_GROUP ${component})
    file(READ ${component}/description CPACK_DEBIAN_${key}_DESCRIPTION)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${component}/description)

    set(only_here COMPONENT ${component}-deb EXCLUDE_FROM_ALL)
    set(docs ${ARGN})
    list(TRANSFORM docs PREPEND "${PROJECT_SOURCE_DIR}/docs/")
    gobang_write_changelog(${package} "${CMAKE_CURRENT_BINARY_DIR}/${component}/changelog.gz")
    install(FILES ${docs} "${CMAKE_CURRENT_BINARY_DIR}/${component}/changelog.gz"
        DESTINATION share/doc/${package} ${only_here})
    install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" RENAME copyright DESTINATION share/doc/${package} ${only_here})
    install(FILES ${component}/lintian-overrides RENAME ${package} DESTINATION share/lintian/overrides ${only_here})
endmacro()

# Debian asks for a changelog. The history is git's, so this one only names the version.
function(gobang_write_changelog package output)
    string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
    cmake_path(REMOVE_EXTENSION output OUTPUT_VARIABLE text)
    file(WRITE "${text}" "${package} (${CPACK_DEBIAN_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
        "  * Gobang ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    execute_process(COMMAND gzip -9nf "${text}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

gobang_deb(gobang-server server hosting.md moderating.md cluster.md)
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "init-system-helpers (>= 1.52), systemd-standalone-sysusers | systemd-sysusers")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/server/")
install(FILES server/gobang-server.service DESTINATION lib/systemd/system ${only_here})
install(FILES server/sysusers RENAME gobang-server.conf DESTINATION lib/sysusers.d ${only_here})
install(FILES server/settings RENAME gobang-server PERMISSIONS OWNER_READ OWNER_WRITE
    DESTINATION /etc/default ${only_here})
install(PROGRAMS server/gobang-admin DESTINATION sbin ${only_here})
gobang_install_manual("${CMAKE_CURRENT_SOURCE_DIR}/server/gobang-admin" 8 ${only_here})

gobang_deb(gobang clients playing.md terminal.md rules.md formats.md engine.md)
set(CPACK_DEBIAN_CLIENTS_PACKAGE_SECTION games)
set(CPACK_DEBIAN_CLIENTS_PACKAGE_DEPENDS "fonts-noto-cjk, fonts-wqy-microhei")
set(CPACK_DEBIAN_CLIENTS_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_CLIENTS_PACKAGE_SUGGESTS gobang-server)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/images" DESTINATION share/doc/gobang ${only_here})

include(CPack)
