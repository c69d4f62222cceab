add_part(app
    SOURCES comeback.cpp startup.cpp
    USES cli)

add_executable(where-am-i main.cpp)
target_link_libraries(where-am-i PRIVATE app)
target_compile_definitions(where-am-i PRIVATE WHERE_AM_I_VERSION="${PROJECT_VERSION}")

add_executable(where-am-i-desktop desktop_app.cpp desktop_main.cpp)
target_link_libraries(where-am-i-desktop PRIVATE app ui uiplugin)
set_target_properties(where-am-i-desktop PROPERTIES AUTOMOC ON)
# The loader reads every relocation, and they would stay in memory.
include(CheckLinkerFlag)
check_linker_flag(CXX LINKER:-z,pack-relative-relocs CAN_PACK_RELOCATIONS)
target_link_options(where-am-i-desktop PRIVATE $<$<BOOL:${CAN_PACK_RELOCATIONS}>:LINKER:-z,pack-relative-relocs>)

add_custom_target(programs DEPENDS where-am-i where-am-i-desktop where-am-i-hook)
