add_part(claude
    SOURCES cli.cpp payload.cpp plugin_files.cpp rebuild.cpp status_file.cpp status_watch.cpp tool.cpp transcript.cpp
    USES core)

# The build folder mirrors an installed tree, because the program finds the plugin relative to its own path.
set(plugin_files .claude-plugin/marketplace.json .claude-plugin/plugin.json hooks/hooks.json hooks/band.ts
                 hooks/mod.ts)
foreach(file ${plugin_files})
    configure_file(${PROJECT_SOURCE_DIR}/resources/plugin/${file}
                   ${PROJECT_BINARY_DIR}/share/where-am-i/claude-plugin/${file} COPYONLY)
endforeach()
