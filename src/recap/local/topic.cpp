#include "recap/local/topic.h"

#include "recap/local/sentence.h"
#include "recap/local/typed.h"
#include "recap/local/words.h"
#include "text/clip.h"
#include "text/prose.h"

namespace wai::local {
namespace {

using Weight = Request::Weight;

constexpr qsizetype longestRequest = 1500;
constexpr qsizetype statementsConsidered = 5;
constexpr qsizetype longClause = 80;

/// One sentence of a request, without its greeting.
struct Statement {
    /// Weakest first.
    enum class Kind { Preamble, Remark, Question, Problem, Task };
    Kind kind = Kind::Remark;
    QString text;
    QStringList subjects;
    /// It makes sense only beside what was said before.
    bool refersBack = false;
};

/// Opens with a verb that no list has, as in "prune the old logs".
bool isOrder(const QString &text)
{
    static const Phrases article("article");
    const QString first = text.section(u' ', 0, 0);
    return !subjects(first).isEmpty() && first.back().isLetter() && article.open(text.section(u' ', 1));
}

/// A long sentence from the clause on that says what is wanted or wrong.
QString fromMainClause(const QString &sentence)
{
    static const Pattern pause(uR"((?:[,;] |\.\. |[，；]) *+)"_s);
    static const Phrases asking("asking");
    static const Phrases task("task");
    static const Phrases wish("wish");
    static const Phrases problem("problem");
    static const Phrases setting("setting");
    if (!setting.open(sentence))
        return sentence;
    for (const QRegularExpressionMatch &match : pause.globalMatch(sentence)) {
        const QString rest = sentence.sliced(match.capturedEnd());
        const QString clause = rest.section(pause, 0, 0);
        const bool asks = task.open(asking.skip(clause)) || wish.areIn(clause);
        if ((asks || (sentence.size() > longClause && problem.areIn(clause))) && subjects(clause).size() >= 3)
            return rest;
    }
    return sentence;
}

Statement statementOf(const QString &sentence)
{
    static const Pattern mentions(uR"(^(?:@\S++ ++)++(?=\p{Lu}))"_s);
    static const Phrases pointer("pointing-back");
    static const Phrases greeting("greeting");
    static const Phrases newTopic("new-topic");
    static const Phrases asking("asking");
    static const Phrases task("task");
    static const Phrases wish("wish");
    static const Phrases problem("problem");
    static const Phrases question("question");
    static const Phrases reference("reference");
    static const Phrases preamble("preamble");
    static const Words chore("chore");
    static const Phrases errand("errand");

    const QString said = newTopic.skipIfSetApart(greeting.skipIfSetApart(withoutFolders(sentence).remove(mentions)));
    QString text = asking.skip(fromMainClause(said));
    const QString object = task.skip(text);
    const bool isTask = object != text || wish.areIn(said) || isOrder(text);
    if (text != said && isTask && text.endsWith(u'?') && !question.open(text))
        text.back() = u'.';
    if (text != sentence && !text.isEmpty() && sentence.front().isUpper())
        text.front() = text.front().toUpper();

    using enum Statement::Kind;
    const QStringList all = subjects(text);
    const QStringList beyondChores = chore.removedFrom(all);
    const bool isChore = (beyondChores.size() < all.size() && beyondChores.size() <= 1) ||
                         chore.removedFrom(subjects(errand.removedFrom(text))).isEmpty();
    return {.kind = preamble.open(text)                       ? Preamble
                    : isTask                                  ? Task
                    : problem.areIn(text)                     ? Problem
                    : isQuestion(text) || question.open(text) ? Question
                                                              : Remark,
            .text = text,
            .subjects = isChore ? QStringList() : beyondChores,
            .refersBack = reference.areIn(text.section(u' ', 0, 3)) || pointer.areIn(text)};
}

QList<Statement> statementsOf(const QString &words)
{
    QList<Statement> all;
    // People end a sentence with a new line, where only a long line was wrapped.
    static const Pattern shortLine(uR"(^(.{12,60})\n)"_s, Pattern::MultilineOption);
    for (const Block &block : blocks(QString(words).replace(shortLine, u"\\1\n\n"_s))) {
        for (const QString &sentence :
             block.kind == Block::Kind::Row ? QStringList() : sentences(withoutMarkdown(block.text)))
            all.append(statementOf(sentence));
    }
    all.removeIf([](const Statement &one) { return one.text.isEmpty(); });
    return all;
}

/// The first that is more than a remark. In a short request, what to do comes before what is wrong.
Statement mainOf(const QList<Statement> &all)
{
    using Kind = Statement::Kind;
    const auto rank = [isShort = all.size() <= 3](const Statement &one) {
        const bool standsAlone = one.subjects.size() >= 2 && !one.refersBack && one.kind != Kind::Preamble;
        return std::tuple(standsAlone, !one.subjects.isEmpty(), standsAlone && one.kind != Kind::Remark,
                          standsAlone && isShort && one.kind == Kind::Task);
    };
    const QList<Statement> first = all.mid(0, statementsConsidered);
    const auto best = std::max_element(first.begin(), first.end(),
                                       [&](const auto &one, const auto &other) { return rank(one) < rank(other); });
    return best == first.end() ? Statement() : *best;
}

bool changesTopic(const Statement &main, const QString &words, const Session &session)
{
    static const Phrases greeting("greeting");
    static const Phrases followUp("follow-up");
    static const Phrases asking("asking");
    static const Phrases addition("besides");
    using Kind = Statement::Kind;
    const qsizetype count = main.subjects.size();
    const bool followsUp = followUp.open(words) || followUp.open(asking.skip(greeting.skipIfSetApart(words)));
    if (main.refersBack || main.kind == Kind::Preamble)
        return false;
    if (session.goal.hold == Goal::Hold::Vague && session.title.isEmpty() && !followsUp &&
        (count > 2 * subjects(session.goal.text).size() || (count >= 2 && !session.goal.text.contains(u' '))))
        return true;
    const qsizetype inGoal = sharedCount(main.subjects, session.goal.text);
    const qsizetype known = sharedCount(main.subjects, session.goal.text + u' ' + session.turn.reply);
    const bool answers = !session.recap.waiting.isEmpty();
    // Where the word lists know too little of a language, all but a question is a remark.
    if (main.kind == Kind::Remark)
        return 5 * count >= 4 * (main.text.count(u' ') + 1) && !followsUp && !answers && count >= 5 && inGoal == 0 &&
               3 * known <= count;
    if (followsUp)
        return addition.areIn(words.section(u' ', 0, 3)) && main.kind != Kind::Question && !answers && count >= 3 &&
               inGoal == 0 && 2 * known <= count;
    // A question, an answer to one, or a short order about the reply takes its words from that.
    const bool isAboutReply = main.kind == Kind::Question || answers;
    const qsizetype fewest = main.kind == Kind::Task ? 2 : main.kind == Kind::Problem ? 3 : 4;
    return count >= fewest && 2 * (isAboutReply ? known : inGoal) < count;
}

Request commandRequest(const QString &words, const QString &name, const QString &arguments)
{
    static const Pattern off(uR"(^(?:clear|stop|off|reset|none|cancel)$)"_s);
    if (name == u"goal" && off.match(arguments).hasMatch())
        return {words, {}, Weight::Release};
    if (name == u"goal" && !arguments.isEmpty())
        return {words, cut(arguments, fullFieldLength), Weight::Command};
    return {words, cut(words, fullFieldLength), subjects(arguments).isEmpty() ? Weight::None : Weight::Vague};
}

} // namespace

Request requestIn(const QString &prompt, const Session &session)
{
    static const Pattern command(
        uR"(^/(?![\w.-]*\.(?:\w{1,3}|json|ya?ml|toml|html|lock)\b)([\w:.-]++)(?: \d++[smhd])?(?:\s++|$))"_s);
    static const Phrases newTopic("new-topic");
    static const Phrases greeting("greeting");
    const Typed typed = typedIn(prompt);
    const QString asked = head(typed.request(), longestRequest);
    const QRegularExpressionMatch slash = command.match(typed.words);
    const QString words = head(typed.words.sliced(slash.capturedLength()), 2 * longestRequest);
    const QList<Statement> statements = statementsOf(words);
    const Statement main = mainOf(statements);
    if (slash.hasMatch() && (slash.captured(1) == u"goal" || main.subjects.size() < 2))
        return commandRequest(asked, slash.captured(1), words);
    // A document that follows a line or two is named by its heading.
    if (const QString title = titleOf(words.section(u'\n', 0, 4));
        subjects(title).size() >= 2 && statementOf(title).kind != Statement::Kind::Preamble)
        return {asked, cut(title, fullFieldLength), Weight::Topic};

    const bool hasMaterial = !typed.paste.isEmpty() || words.contains(u"://");
    if (main.subjects.isEmpty() && !hasMaterial) {
        // It stands in for a goal only if it says more than what does so now.
        const bool saysLess = subjects(main.text).size() < subjects(session.goal.text).size();
        return {asked, saysLess ? QString() : cut(main.text, fullFieldLength), Weight::None};
    }
    const bool isThin = main.subjects.size() < 2 && (hasMaterial || main.refersBack);
    // Arguments without a verb of their own take the command's.
    const bool lacksVerb = slash.hasMatch() && main.kind == Statement::Kind::Remark && statements.size() == 1;
    const QString verb = lacksVerb ? u"/%1 "_s.arg(slash.captured(1).section(u':', -1)) : QString();
    const QString goal =
        cut(main.subjects.isEmpty() && !typed.paste.isEmpty() ? typed.paste : verb + main.text, fullFieldLength);
    // The title puts a briefing better than any one of its sentences does.
    const bool isBriefing = session.goal.hold == Goal::Hold::Placeholder &&
                            (main.kind <= Statement::Kind::Remark || statements.size() > 2 * statementsConsidered ||
                             statements.value(0).kind == Statement::Kind::Preamble);
    const bool turnsAway = newTopic.open(words) || newTopic.open(greeting.skipIfSetApart(words));
    if (!isThin && !isBriefing && (turnsAway || changesTopic(main, words, session)))
        return {asked, goal, Weight::Topic, turnsAway};
    return {asked, goal,
            isThin || isBriefing || main.kind <= Statement::Kind::Remark ? Weight::Vague : Weight::FollowUp};
}

} // namespace wai::local
