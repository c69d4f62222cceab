#include "agents/codex/plugin.h"

#include "text/json.h"
#include "text/literals.h"
#include "text/shell.h"

namespace wai::codex {

QMap<QString, QByteArray> pluginFiles(const QString &forwarder)
{
    // Output would reach the model, and a failure the screen.
    const Json hook{{"type", "command"},
                    {"command", u"%1 --agent codex >/dev/null 2>&1 || true"_s.arg(shellWord(forwarder))},
                    {"timeout", 2}};
    Json hooks;
    for (const char *name : hookNames)
        hooks["hooks"][name][0]["hooks"][0] = hook;
    return {
        {u".agents/plugins/marketplace.json"_s,
         R"({"name":"where-am-i","plugins":[{"name":"where-am-i","source":{"source":"local","path":"./plugin"}}]})"},
        {u"plugin/.codex-plugin/plugin.json"_s,
         R"({"name":"where-am-i","version":"1.0.0","description":"Tells the Where Am I app what a session does."})"},
        {u"plugin/hooks/hooks.json"_s, toBytes(hooks)}};
}

} // namespace wai::codex
