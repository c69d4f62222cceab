#include "recap/prompts.h"

#include "text/clip.h"
#include "text/json.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QFile>

namespace wai {
namespace {

/// Of both texts as JSON, which leaves room for the rest of a request.
constexpr qsizetype mostBytes = 7400;
constexpr qsizetype mostTasksSent = 8;

QString instructions(const QString &name, const Settings &settings)
{
    QFile file(u":/prompts/%1.txt"_s.arg(name));
    QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    text.replace(u"{length}"_s, settings.text(option::clipLength));
    const QString language = settings.text(option::language);
    text += language == u"auto" ? u"Write in the language of the person's messages."_s
                                : u"Write in this language: %1."_s.arg(language);
    if (const QString tone = settings.text(option::tone); !tone.isEmpty())
        text += u"\nTone: "_s + redact(tone);
    return text;
}

QString goalRule(const Goal &goal)
{
    if (goal.hold == Goal::Hold::Pinned)
        return u"\nThe person pinned the goal. Leave goal empty, unless the work has clearly moved away from it: "
               u"then say where to."_s;
    if (goal.hold > Goal::Hold::Written)
        return u"\nThe person chose the previous goal. Repeat it, unless it is finished and other work has begun."_s;
    if (goal.hold < Goal::Hold::Written)
        return u"\nThe previous goal is only an excerpt of a request, so put it in better words."_s;
    return {};
}

QString section(const QString &name, QString text)
{
    // The material must not be able to close its own frame.
    static const Pattern ownTag(
        uR"(<(?=\s{0,3}/?\s{0,3}(?:conversation|previous|earlier|person|tasks|steps|tools|assistant)\b))"_s,
        Pattern::CaseInsensitiveOption);
    return text.isEmpty() ? QString() : u"<%1>\n%2\n</%1>\n"_s.arg(name, text.replace(ownTag, u"‹"_s));
}

/// Words the material, with each length a share of the one that is asked for.
struct Excerpts {
    int percent = 100;

    int share(qsizetype length) const { return int(length * percent / 100); }
    QString line(const QString &text, int length) const { return cut(text, std::max(40, share(length))); }

    /// The end of a reply is where its question is.
    QString ends(const QString &text, int opening, int ending) const
    {
        if (text.size() <= share(opening + ending))
            return text;
        return head(text, share(opening)) + u"\n[…]\n"_s + tail(text, share(ending));
    }

    QString lastLines(const QStringList &all, int count, int length) const
    {
        QStringList lines = all.mid(all.size() - std::max(std::min(count, 1), share(count)));
        for (QString &one : lines)
            one = line(one, length);
        return lines.join(u'\n');
    }

    QString work(const Session &session) const
    {
        QStringList tasks;
        qsizetype done = 0;
        for (const Task &task : session.tasks.isCurrent ? session.tasks.all : QList<Task>()) {
            const bool isDone = task.status == Task::Status::Done;
            done += isDone && done == tasks.size() ? 1 : 0;
            tasks.append((isDone                                ? u"done: "_s
                          : task.status == Task::Status::Active ? u"in progress: "_s
                                                                : u"to do: "_s) +
                         line(task.subject, 70));
        }
        // Those around the first that is not done.
        tasks =
            tasks.mid(std::min(std::max<qsizetype>(0, done - 2), std::max<qsizetype>(0, tasks.size() - mostTasksSent)),
                      mostTasksSent);
        return section(u"tasks"_s, tasks.join(u'\n')) +
               section(u"steps"_s, lastLines(session.turn.narration.steps, 8, 120));
    }
};

ModelRequest fitted(ModelRequest request, const std::function<QString(const Excerpts &)> &sections)
{
    for (int percent = 100; percent > 0; percent -= 5) {
        request.prompt = u"<conversation>\n"_s + sections({percent}) + u"</conversation>"_s;
        if (toBytes(request.system + request.prompt).size() <= mostBytes)
            break;
    }
    return request;
}

} // namespace

ModelRequest shortRequest(const Session &session, const Settings &settings)
{
    const bool runs = session.turn.phase == Phase::Running;
    QString system = instructions(u"short"_s, settings) + goalRule(session.goal);
    if (runs)
        system += u"\nThe assistant is still at work, so leave now and waiting empty."_s;
    const Recap &previous = runs ? session.recap : session.previousRecap;
    const QStringList &requests = session.requests;
    return fitted({.system = system, .wantsJson = true}, [&](const Excerpts &some) {
        const QString before = u"goal: %1\nnow: %2\nwaiting: %3\nnext: %4"_s.arg(
            cut(session.goal.text, 200), some.line(previous.now, 120), some.line(previous.waiting, 120),
            some.line(previous.next, 120));
        QStringList earlier = requests.mid(0, requests.size() - 1);
        for (QString &request : earlier)
            request = some.line(request, 200);
        return section(u"previous"_s, before) + section(u"earlier"_s, earlier.join(u'\n')) +
               section(u"person"_s, head(requests.value(requests.size() - 1), some.share(1500))) + some.work(session) +
               section(u"tools"_s, some.lastLines(session.turn.labels, settings.number(option::toolLog), 70)) +
               section(u"assistant"_s, some.ends(session.turn.reply, 2500, 500));
    });
}

ModelRequest longRequest(const Session &session, const QList<Message> &messages, const Settings &settings)
{
    return fitted({.system = instructions(u"long"_s, settings), .isAskedFor = true}, [&](const Excerpts &some) {
        QString sections = section(u"previous"_s, u"goal: "_s + cut(session.goal.text, 200));
        for (qsizetype at = 0; at < messages.size(); ++at) {
            const int length = at >= messages.size() - 2 ? 2000 : 1000;
            sections += section(messages[at].fromUser ? u"person"_s : u"assistant"_s,
                                some.ends(messages[at].text, length * 2 / 3, length / 3));
        }
        if (session.turn.phase != Phase::Running)
            return sections;
        return sections + some.work(session) +
               section(u"tools"_s,
                       some.lastLines(session.turn.labels, std::min(5, settings.number(option::toolLog)), 70));
    });
}

} // namespace wai
