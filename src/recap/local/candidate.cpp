#include "recap/local/candidate.h"

#include "recap/local/words.h"

#include <QCoreApplication>

namespace wai::local {
namespace {

constexpr qsizetype sentencesConsidered = 14;
constexpr qsizetype shortAccount = 34;
constexpr qsizetype shortIntroduction = 48;

/// An item such as "parser.ts — Added a cache" says most after its file.
QString withoutLeadingFile(QString text)
{
    static const Pattern file(uR"(^\S+\.[a-z]{1,5}(?::[\d-]++)?(?: \([^()]*\))?(?:[,:]| -) (?=[\p{L}-]++ \S++ \S))"_s);
    return text.remove(file);
}

/// "Added a search box with the following features:" says something before it leads in.
QString withoutListIntroduction(const QString &text)
{
    static const Phrases introduction("list-introduction");
    const QString before = introduction.before(text);
    return text.endsWith(u':') && subjects(before).size() >= 3 ? before : text;
}

/// A command, a path or a commit's subject, and no comment, drawing or bare value, which may be a secret.
bool standsAlone(const QString &code)
{
    static const Pattern shape(uR"(^(?!//)[\p{L}\d~/.!$].*[^{(\[,:/\\]$)"_s);
    return code.contains(shape) && (code.contains(u' ') || code.contains(u'/'));
}

/// A sentence that breaks off before a list goes on with its first item.
QString completed(const QString &text, const Sentence &following)
{
    static const Phrases unfinished("unfinished");
    // A value on a line of its own is often bold, like a heading.
    const bool completes =
        isListed(following) || (following.kind == Block::Kind::Heading && !following.text.contains(u' '));
    const bool breaksOff = text.endsWith(u':') && completes && unfinished.open(text.section(u' ', -1));
    return breaksOff ? text + u' ' + following.text : text;
}

/// What a lead-in such as "Here is the audit of both services:" says that the reply is.
QString namedBy(const QString &text)
{
    static const Phrases delay("delay");
    static const Phrases pointer("pointer");
    static const Phrases selfName("self-name");
    const QString named = pointer.skip(delay.skip(text));
    const bool names = pointer.open(delay.skip(text)) && subjects(named).size() >= 2 && !selfName.open(named);
    return names ? capitalised(named) : QString();
}

} // namespace

QList<Candidate> candidatesIn(const QList<Sentence> &reply, bool hasWorked)
{
    static const Phrases deed("deed");
    static const Pattern number(uR"(^\d{1,2}[.)] )"_s);
    static const Phrases newFiles("new-files");
    static const Phrases leadIn("lead-in");
    static const Phrases notMine("not-mine");
    static const Phrases plan("plan-label");
    static const Phrases nextLabel("next-label");
    static const Phrases statement("statement");
    static const Phrases verdict("verdict");
    QList<Candidate> all;
    bool isInOpening = true;
    QString listHead;
    for (qsizetype at = 0; at < std::min(reply.size(), sentencesConsidered); ++at) {
        const Sentence &sentence = reply[at];
        const QString said = withoutLeadingFile(withoutFolders(withoutOpener(sentence.text)).remove(number));
        QString text = completed(withoutListIntroduction(said), reply.value(at + 1));
        // In a report of changes, such prose usually describes how things were.
        const bool explains = !isInOpening && hasWorked && sentence.kind == Block::Kind::Paragraph && !deed.areIn(text);
        const bool isAside = hasWorked && notMine.areIn(sentence.text);
        Worth worth = std::min(worthOf(sentence, text), explains  ? Worth::Little
                                                        : isAside ? Worth::Routine
                                                                  : Worth::Much);
        const QString named = isInOpening && !hasWorked ? namedBy(text) : QString();
        if (!named.isEmpty()) {
            std::tie(text, worth) = std::pair(named, Worth::Much);
        } else if (introduces(text) && !leadIn.areIn(text) && standsAlone(sentence.code)) {
            text += u' ' + withoutFolders(sentence.code);
            worth = std::max(worth, std::min(worthOf(sentence, text), deed.areIn(said) ? Worth::Much : Worth::Routine));
        }
        if (!isListed(sentence))
            listHead = sentence.text;
        else if (hasWorked && newFiles.open(listHead) && sentence.opensBlock && !deed.open(text))
            text = QCoreApplication::translate("Account", "Added: %1").arg(text);
        // What is still to do must not read as done.
        else if (plan.open(listHead) && !isListed(reply[at - 1]))
            text = QCoreApplication::translate("Account", "Plan: %1").arg(text);
        else if (plan.open(listHead) || (nextLabel.open(listHead) && at > 1))
            worth = std::min(worth, Worth::Little);
        const bool isLabel = sentence.kind == Block::Kind::Heading && !verdict.areIn(text) && !statement.areIn(text);
        all.append({tightened(text), worth, sentence, isLabel || !named.isEmpty()});
        isInOpening = isInOpening && sentence.kind == Block::Kind::Paragraph;
    }
    return all;
}

QString tightened(const QString &sentence)
{
    static const Phrases delay("delay");
    static const Phrases cause("cause");
    const QString text = delay.skip(sentence);
    if (const QString found = cause.skip(text); found != text && !subjects(found).isEmpty())
        return QCoreApplication::translate("Account", "Cause: %1").arg(found);
    return text == sentence || text.isEmpty() ? sentence : capitalised(text);
}

QString capitalised(const QString &text)
{
    // A name from code keeps its case.
    static const Pattern plainWord(uR"(^\p{Ll}++[ ,'’])"_s);
    return text.contains(plainWord) ? text.left(1).toUpper() + text.mid(1) : text;
}

bool isShort(const QString &text)
{
    static const Pattern wide(uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}])"_s);
    return text.size() + text.count(wide) < (introduces(text) ? shortIntroduction : shortAccount);
}

} // namespace wai::local
