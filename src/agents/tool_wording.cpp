#include "agents/tool_wording.h"

#include "text/clip.h"
#include "text/command.h"
#include "text/json.h"
#include "text/pattern.h"
#include "text/prose.h"
#include "text/redact.h"

#include <QCryptographicHash>

namespace wai {
namespace {

constexpr int subjectLength = fullFieldLength - 50;
constexpr int labelledCommandLength = 60;
constexpr int errandLength = 120;

QString endOfPath(const QString &path)
{
    return cut(sanitize(path).section(u'/', -2, -1, QString::SectionSkipEmpty), 200);
}

} // namespace

ToolWording::ToolWording(const QString &name) : m_name(cut(sanitize(name), 120)) {}

QString ToolWording::line(const QString &text)
{
    return cut(sanitize(text), subjectLength);
}

Tool ToolWording::doing(const QString &pattern, const QString &subject) const
{
    return subject.isEmpty() ? other() : doing(pattern.arg(subject));
}

Tool ToolWording::shell(const QString &command, const QString &description) const
{
    const QString whole = sanitize(command).trimmed();
    const QString fitted = fitCommand(whole, subjectLength);
    const QString purpose = line(description);
    if (fitted.isEmpty())
        return other();
    // The description is the model's claim; a permission prompt is about the command itself.
    return {.label = purpose.isEmpty() ? tr("running %1").arg(fitCommand(whole, labelledCommandLength))
                                       : tr("running: %1").arg(purpose),
            .wording = {.text = tr("allow %1?").arg(fitted), .purpose = purpose, .command = whole},
            .command = fitted};
}

Tool ToolWording::reading(const QString &path) const
{
    return doing(tr("reading %1"), endOfPath(path));
}

Tool ToolWording::editing(const QString &path) const
{
    Tool edit = doing(tr("editing %1"), endOfPath(path));
    edit.editedFile = endOfPath(path);
    edit.editedPath = cut(sanitize(path), fullFieldLength);
    return edit;
}

Tool ToolWording::delegating(const QString &description) const
{
    Tool start = doing(tr("starting an agent: %1"), errandOf(description));
    start.errand = errandOf(description);
    return start;
}

Tool ToolWording::other() const
{
    const QStringList parts = m_name.split(u"__"_s);
    if (parts.size() >= 3 && parts[0] == u"mcp")
        return doing(tr("using %1").arg(parts[1] + u": "_s + parts.mid(2).join(u' ').replace(u'_', u' ')));
    return doing(m_name.isEmpty() ? tr("using a tool") : tr("using %1").arg(m_name));
}

Tool ToolWording::asking(const ForeignJson &questions, std::string_view key)
{
    QStringList asked;
    for (const ForeignJson &item : questions.items())
        asked.append(line(item[key].text()));
    asked.removeAll(QString());
    // Nothing tells when the user goes from one to the next.
    const DialogWording several{
        cut(tr("%1 questions: %2").arg(QString::number(asked.size()), asked.join(u" · ")), fullFieldLength)};
    return {.label = tr("asking you a question"),
            .wording = asked.size() > 1 ? several : DialogWording{asked.value(0, tr("answer a question")), true}};
}

Tool ToolWording::proposing(const QString &markdown, const QString &file)
{
    const QString title = planTitle(markdown);
    return {.label = tr("proposing a plan"),
            .wording = {title.isEmpty() ? tr("approve the plan?") : tr("approve the plan: %1?").arg(title)},
            .plan = Plan{title, file}};
}

QStringList filesOfPatch(const QString &patch)
{
    static const Pattern heading(uR"(^\*\*\* (?:Add|Update|Delete) File: (.+)$)"_s, Pattern::MultilineOption);
    QStringList files;
    for (const QRegularExpressionMatch &match : heading.globalMatch(patch))
        files.append(match.captured(1).trimmed());
    return files;
}

QString errandOf(const QString &description)
{
    return cut(sanitize(description), errandLength);
}

QString planTitle(const QString &markdown)
{
    return cut(titleOf(sanitize(markdown)), subjectLength);
}

QString fingerprintOf(const QString &name, const Json &input)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(name.toUtf8() + toBytes(input), QCryptographicHash::Sha1).first(3).toHex());
}

} // namespace wai
