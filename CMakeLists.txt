cmake_minimum_required(VERSION 3.22)
project(where-am-i VERSION 1.0.0 LANGUAGES CXX
    DESCRIPTION "A band above your terminal that says where each Claude Code session stands")

option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Network Widgets Quick QuickWidgets LinguistTools)
find_package(Qt6Keychain REQUIRED)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)
include_directories(src)

# One static library per folder. All share the precompiled Qt Core headers of `core`.
function(add_part name)
    cmake_parse_arguments(PART "" "" "SOURCES;USES" ${ARGN})
    add_library(${name} STATIC ${PART_SOURCES})
    target_link_libraries(${name} PUBLIC ${PART_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(NOT name STREQUAL "core")
        target_precompile_headers(${name} REUSE_FROM core)
    endif()
endfunction()

foreach(part core ipc hook claude store recap desktop ui app)
    add_subdirectory(src/${part})
endforeach()

add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
