cmake_minimum_required(VERSION 3.22)
project(where-am-i VERSION 1.1.0 LANGUAGES CXX
    DESCRIPTION "A band above your terminal that says where each coding agent stands")

option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# Most of a file's compile and lint time goes to Qt's and nlohmann_json's headers.
option(CMAKE_UNITY_BUILD "Compile each folder's files in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32 CACHE STRING "Files in a batch; fewer make a small change quicker to build")
# A folder is compiled without waiting for the ones that it links.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Network Sql Widgets Quick LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC takes the copy of an empty std::optional for a read of its value.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
# Each program links whole folders, and would carry code that it never calls.
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(LINKER:--gc-sections)
# The objects also hold machine code, so that the tests are linked without it, in a fraction of the time.
option(WHERE_AM_I_LTO "With GCC, optimise the programs at link time, which takes a tenth off their code" OFF)
set(lto $<$<AND:$<BOOL:${WHERE_AM_I_LTO}>,$<CXX_COMPILER_ID:GNU>>:-flto$<SEMICOLON>-flto-partition=one$<SEMICOLON>-ffat-lto-objects>)
add_compile_options(${lto})
add_link_options(${lto})
add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII QT_NO_URL_CAST_FROM_STRING QT_NO_FOREACH)
include_directories(src)

# One static library per folder. All share the precompiled Qt Core headers of `text`.
function(add_part name)
    cmake_parse_arguments(PART "" "" "SOURCES;USES" ${ARGN})
    add_library(${name} STATIC ${PART_SOURCES})
    target_link_libraries(${name} PUBLIC ${PART_USES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(NOT name STREQUAL "text")
        target_precompile_headers(${name} REUSE_FROM text)
    endif()
endfunction()

foreach(part text core platform ipc hook store remote recap sessions terminals agents reports engine ui cli app)
    add_subdirectory(src/${part})
endforeach()

add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
