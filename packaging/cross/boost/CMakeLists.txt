# The parts of Boost that are not headers. Its own build tool would take longer to make than these.
cmake_minimum_required(VERSION 3.25)
project(boost_parts LANGUAGES CXX)
include(CMakePackageConfigHelpers)

set(locale_folder "${BOOST_SOURCE}/libs/locale/src")
file(GLOB locale_sources "${locale_folder}/boost/locale/encoding/*.cpp" "${locale_folder}/boost/locale/util/*.cpp"
    "${locale_folder}/boost/locale/shared/*.cpp")
file(GLOB_RECURSE url_sources "${BOOST_SOURCE}/libs/url/src/*.cpp")

add_library(headers INTERFACE)
target_include_directories(headers INTERFACE $<INSTALL_INTERFACE:include>)
foreach(part locale url)
    add_library(${part} STATIC ${${part}_sources})
    set_target_properties(${part} PROPERTIES OUTPUT_NAME boost_${part} CXX_STANDARD 20)
    target_include_directories(${part} PRIVATE "${CMAKE_INSTALL_PREFIX}/include" "${BOOST_SOURCE}/libs/${part}/src")
    target_link_libraries(${part} PUBLIC headers)
endforeach()
target_compile_definitions(locale PRIVATE
    BOOST_LOCALE_SOURCE BOOST_LOCALE_NO_POSIX_BACKEND BOOST_LOCALE_NO_STD_BACKEND BOOST_LOCALE_NO_WINAPI_BACKEND)
if(NOT WIN32)
    # The C library's iconv loads its tables as shared libraries, which a static program cannot trust to fit.
    set_source_files_properties("${locale_folder}/boost/locale/encoding/codepage.cpp"
        PROPERTIES COMPILE_DEFINITIONS BOOST_LOCALE_WITH_ICU)
    target_link_libraries(locale PUBLIC icuuc icudata)
endif()
target_compile_definitions(url PRIVATE BOOST_URL_SOURCE)

install(TARGETS headers locale url EXPORT Boost)
install(EXPORT Boost NAMESPACE Boost:: FILE BoostConfig.cmake DESTINATION lib/cmake/Boost)
write_basic_package_version_file(BoostConfigVersion.cmake VERSION ${BOOST_VERSION} COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/BoostConfigVersion.cmake" DESTINATION lib/cmake/Boost)
