find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_compile_options(-fno-lto)
add_link_options(-fno-lto)

add_library(rig STATIC unit/rig/other_agents.cpp unit/rig/scratch.cpp unit/rig/scripted_api.cpp unit/rig/stand_in.cpp
    unit/rig/test_app.cpp)
target_link_libraries(rig PUBLIC Qt6::Test engine skim)
target_include_directories(rig PUBLIC unit)
target_compile_definitions(rig PUBLIC DATA_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_precompile_headers(rig PRIVATE <QTest> unit/rig/scripted_api.h unit/rig/stand_in.h)
# Optimising the tests' own code would take longer than running it.
target_compile_options(rig PUBLIC -O0)

# For those that need more than the engine, each a program of its own.
function(add_suite name)
    add_executable(${name}_test unit/${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE rig ${ARGN})
    # The header is precompiled without Qt Gui.
    if(NOT ui IN_LIST ARGN)
        target_precompile_headers(${name}_test REUSE_FROM rig)
    endif()
    target_compile_options(${name}_test PRIVATE -fPIC)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON UNITY_BUILD OFF)
    add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

set(suites agent_recordings alerts catch_up codex comeback debouncer formats glossary goals history identity intake
    json local_recap long_recaps naming opencode privacy prompts proposals recordings remotes reports retries saving
    settings short_recaps standing state steps text)
add_executable(suites unit/rig/suites.cpp)
target_link_libraries(suites PRIVATE rig app)
target_precompile_headers(suites REUSE_FROM rig)
# In a batch, GCC takes each file for a header.
target_compile_options(suites PRIVATE -fPIC $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
set_target_properties(suites PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 15)
foreach(name ${suites})
    target_sources(suites PRIVATE unit/${name}_test.cpp)
    add_test(NAME ${name} COMMAND suites ${name})
endforeach()
add_suite(bus terminals)
add_suite(placement terminals)
add_suite(terminals terminals)
add_suite(look ui uiplugin)

# Without clang's libFuzzer they are only compiled, which keeps them building and linted.
add_custom_target(fuzzers)
foreach(name frames json payload transcript answer)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES "fuzzer")
        add_executable(fuzz_${name} fuzz/${name}.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT fuzz/${name}.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE engine skim)
    add_dependencies(fuzzers fuzz_${name})
endforeach()

# Open sessions keep the forwarder and the mod that they started with, so those of the first release are tested too.
file(GLOB_RECURSE released_sources data/release-1/src/*.cpp)
add_executable(released-forwarder ${released_sources})
target_include_directories(released-forwarder BEFORE PRIVATE data/release-1/src)
set_target_properties(released-forwarder PROPERTIES OUTPUT_NAME where-am-i-hook RUNTIME_OUTPUT_DIRECTORY release-1)

add_library(slow-disk MODULE bench/slow_disk.cpp)
add_executable(spawn-cost bench/spawn_cost.cpp)
add_executable(tail-cost bench/tail_cost.cpp)
target_link_libraries(tail-cost PRIVATE agents)
add_executable(list-signs eval/list_signs.cpp)
target_link_libraries(list-signs PRIVATE recap)

find_package(PkgConfig REQUIRED)
pkg_check_modules(WAYLAND REQUIRED IMPORTED_TARGET wayland-client)
add_executable(virtual-pointer helpers/virtual_pointer.cpp)
target_link_libraries(virtual-pointer PRIVATE PkgConfig::WAYLAND)
