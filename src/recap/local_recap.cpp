#include "recap/local_recap.h"

#include "recap/local/account.h"
#include "recap/local/need.h"
#include "recap/local/next_step.h"
#include "recap/local/outcome.h"
#include "recap/local/topic.h"
#include "recap/local/words.h"
#include "text/clip.h"
#include "text/redact.h"

#include <QCoreApplication>

namespace wai {
namespace {

constexpr int stepLength = 200;

QStringList editedInTurn(const Session &session)
{
    QStringList names;
    for (auto entry = session.history.rbegin(); entry != session.history.rend(); ++entry) {
        if (entry->kind == HistoryEntry::Kind::Turn || entry->at < session.turn.startedAt)
            break;
        if (entry->kind == HistoryEntry::Kind::Edit)
            names.prepend(entry->text.section(u'/', -1));
    }
    names.removeDuplicates();
    return names;
}

/// What a sentence says before it goes on to that clause, unless it only sets a condition.
QString withoutLastClause(const QString &sentence, const QString &clause)
{
    static const local::Phrases optional("optional");
    static const local::Phrases lead("step-lead");
    if (!sentence.endsWith(clause) || optional.open(sentence))
        return sentence;
    const QString before = sentence.chopped(clause.size());
    const qsizetype comma = before.lastIndexOf(u", "_s);
    return comma > 0 && lead.skip(before.sliced(comma + 2)).isEmpty() ? before.first(comma) : sentence;
}

/// A report that is set as code can end on a question to the user.
QString withClosingQuestionFreed(const QString &reply)
{
    static const Pattern ending(uR"(\n\n(\p{Lu}[\p{L} ,'’]{0,120}+\?)\n```\s*+\z)"_s);
    static const local::Phrases gate("gate");
    const QRegularExpressionMatch match = ending.match(reply);
    return gate.areIn(match.captured(1)) ? reply + u"\n\n"_s + match.captured(1) : reply;
}

/// A list of questions that the user has ordered is not for them to answer.
QList<local::Sentence> withoutWrittenQuestions(QList<local::Sentence> reply, const QString &request)
{
    static const local::Phrases questionnaire("questionnaire");
    static const local::Phrases asking("asking");
    if (questionnaire.open(asking.skip(head(request, 300))))
        reply.removeIf([](const local::Sentence &one) { return local::isListed(one); });
    return reply;
}

/// The options of a choice, the list of what is asked for and how to answer are no outcome.
QList<local::Sentence> withoutWhatIsAsked(QList<local::Sentence> reply, const QString &request)
{
    static const local::Phrases demand("demand");
    static const local::Phrases example("rhetorical");
    static const local::Phrases optional("optional");
    while (!reply.isEmpty() && reply.last().kind == Block::Kind::Item)
        reply.removeLast();
    for (qsizetype at = 1; at < reply.size(); ++at) {
        const local::Sentence lead = reply[at - 1];
        const bool goesOnAsking = request.startsWith(lead.text) || reply.value(at - 2).isQuestion;
        const bool asks = lead.isQuestion || (local::introduces(lead.text) && goesOnAsking);
        while (asks && lead.kind != Block::Kind::Item && reply.value(at).kind == Block::Kind::Item)
            reply.removeAt(at);
    }
    reply.removeIf([](const local::Sentence &one) {
        return demand.open(one.text) || optional.open(one.text) || example.open(one.text);
    });
    return reply;
}

struct Wording {
    const Session &session;

    void operator()(PromptSubmitted &event) const
    {
        if (event.fromUser)
            event.request = local::requestIn(event.text, session);
    }
    void operator()(PromptProposed &event) const { (*this)(event.prompt); }
    void operator()(PromptQueued &event) const { (*this)(event.prompt); }
    void operator()(EarlierPromptFound &event) const { event.request = local::requestIn(event.text, session); }
    void operator()(TurnEnded &event) const
    {
        event.recap =
            localRecap(event.reply, editedInTurn(session), session.requests.value(session.requests.size() - 1));
    }
    void operator()(Narrated &event) const
    {
        event.step = cut(local::stepOf(local::sentencesOf(event.text)), stepLength);
    }
    void operator()(Summarised &event) const
    {
        const QList<local::Sentence> sentences = local::sentencesOf(event.text);
        const QString next = local::announcedStep(sentences);
        event.recap = {.now = cut(local::standingOf(sentences), fullFieldLength), .next = cut(next, fullFieldLength)};
    }
    void operator()(auto & /*event*/) const {}
};

} // namespace

Recap localRecap(const QString &reply, const QStringList &edited, const QString &request)
{
    QList<local::Sentence> sentences = local::sentencesOf(withClosingQuestionFreed(reply));
    const QList<local::Sentence> prose = local::withoutTables(sentences);
    const local::Closing closing =
        local::weighedClosingOf(withoutWrittenQuestions(prose, request), {request, !edited.isEmpty()});
    QString next = local::announcedStep(prose);
    // An offer such as "do that now" only points at the step.
    if (next.isEmpty() || local::subjects(closing.offer).size() > 1)
        next = closing.offer;
    if (next.isEmpty() && closing.request.isEmpty())
        next = local::impliedStep(prose);
    // The same words never show twice.
    if (closing.request.contains(next))
        next.clear();
    if (!closing.request.isEmpty())
        sentences = withoutWhatIsAsked(sentences, closing.request);
    else if (edited.isEmpty() && local::onlyInvites(prose))
        return {.now = QCoreApplication::translate("Account", "ready for a request")};
    for (local::Sentence &one : sentences)
        one.text = next.isEmpty() ? one.text : withoutLastClause(one.text, next);
    const auto tells = [&](const local::Sentence &one) { return !local::withoutOpener(one.text).isEmpty(); };
    sentences.removeIf(
        [&, hasOthers = std::count_if(sentences.begin(), sentences.end(), tells) > 1](const local::Sentence &one) {
            return closing.request.startsWith(one.text) || (hasOthers && !next.isEmpty() && one.text.endsWith(next));
        });
    // A reply that is all one quotation or block of code is read as text, unless it names a language.
    static const Pattern setApart(uR"(\A\s*+(?:```(?:text|markdown|md)?\n|> ))"_s);
    static const Pattern marks(uR"(```\w*|(?m)^> )"_s);
    if (prose.isEmpty() && reply.contains(setApart))
        sentences = local::sentencesOf(QString(reply).remove(marks));
    const QString now = local::outcomeOf(sentences, edited);
    if (now.contains(local::introduces(next) ? next.chopped(1) : next))
        next.clear();
    // A label and a value that the reply keeps apart can show as a secret once they are joined.
    const auto field = [](const QString &text) { return cut(redact(text), fullFieldLength); };
    return {.now = field(now), .next = field(next), .waiting = field(closing.request)};
}

void prepareLocalRecap()
{
    const QString request = local::requestIn(sanitize(u"Mend the totals of the invoices"_s), {}).words;
    localRecap(u"The totals are right now. Shall I commit them?"_s, {}, request);
}

Event withLocalWording(Event event, const Session &session)
{
    std::visit(Wording{session}, event);
    return event;
}

} // namespace wai
