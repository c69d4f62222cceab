add_part(agents
    SOURCES adapter.cpp branch.cpp keeper.cpp lines.cpp origins.cpp own_files.cpp program.cpp registry.cpp tasks.cpp
            tool_wording.cpp
            claude/adapter.cpp claude/catch_up.cpp claude/cli.cpp claude/failure.cpp claude/follow_ups.cpp
            claude/intake.cpp claude/interpreter.cpp claude/lineage.cpp claude/listener.cpp claude/missed_events.cpp
            claude/payload.cpp claude/plugin_files.cpp claude/prompt_gate.cpp claude/side_files.cpp claude/status_file.cpp
            claude/tool.cpp claude/track.cpp claude/transcript.cpp claude/transcript_rows.cpp
            claude/user_settings.cpp claude/watches.cpp claude/whereabouts.cpp
            codex/adapter.cpp codex/approvals.cpp codex/clients.cpp codex/config.cpp codex/inline_tables.cpp
            codex/interpreter.cpp codex/listener.cpp codex/lookout.cpp codex/plugin.cpp codex/rollout.cpp
            codex/subagents.cpp codex/title.cpp codex/toml.cpp codex/tool.cpp
            opencode/adapter.cpp opencode/history.cpp opencode/interpreter.cpp opencode/listener.cpp
            opencode/terminals.cpp opencode/tool.cpp
    USES core ipc panes platform sessions)

# The build folder mirrors an installed tree, because the program finds the plugin relative to its own path.
set(plugin_files .claude-plugin/marketplace.json .claude-plugin/plugin.json hooks/hooks.json hooks/band.ts
                 hooks/mod.ts)
foreach(file ${plugin_files})
    configure_file(${PROJECT_SOURCE_DIR}/resources/plugin/${file}
                   ${PROJECT_BINARY_DIR}/share/where-am-i/claude-plugin/${file} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/resources/opencode/where-am-i.js
               ${PROJECT_BINARY_DIR}/share/where-am-i/opencode/where-am-i.js COPYONLY)
