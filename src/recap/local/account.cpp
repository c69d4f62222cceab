#include "recap/local/account.h"

#include "recap/local/words.h"

namespace wai::local {
namespace {

/// Mostly names, links and figures.
bool isData(const QString &text)
{
    static const Pattern plain(uR"(^\(?[\p{L}\p{M}'’-]++[,.:;!)]*+$|[\p{Han}\p{Hiragana}\p{Hangul}])"_s);
    static const Pattern unspaced(uR"([\p{Han}\p{Hiragana}]{2})"_s);
    const QStringList words = text.split(u' ');
    return text.count(unspaced) < 6 && 2 * words.filter(plain).size() <= words.size() && words.filter(plain).size() < 5;
}

} // namespace

Worth worthOf(const Sentence &sentence, const QString &text)
{
    static const Phrases leadIn("lead-in");
    static const Phrases intent("intent");
    static const Phrases courtesy("courtesy");
    static const Phrases byTheWay("by-the-way");
    static const Phrases howTo("how-to");
    static const Phrases deed("deed");
    static const Phrases answer("yes-or-no");
    static const Words empty("empty");
    static const Words routine("routine");
    const QStringList about = subjects(text);
    const qsizetype particular = routine.removedFrom(about).size();
    if (about.isEmpty() || sentence.isQuestion || leadIn.open(text) || (introduces(text) && leadIn.areIn(text)))
        return Worth::Nothing;
    const QString lastWord = introduces(text) ? text.section(u' ', -1).chopped(1) : QString();
    const bool isAside = courtesy.open(text) || (text.startsWith(u'(') && text.endsWith(u')'));
    const bool reportsDeed = deed.open(text) && text.count(u' ') > 2;
    const bool breaksOff = introduces(text) && empty.has(lastWord) && !deed.open(lastWord);
    const bool isMinor = (introduces(text) && sentence.block > 0) || isListed(sentence);
    if (about.size() < 2 || isAside || (isData(text) && !reportsDeed) || (breaksOff && particular < 5) ||
        (isMinor && particular < 3))
        return Worth::Little;
    if (particular < 2 || intent.open(text) || howTo.open(text) || byTheWay.open(text))
        return Worth::Routine;
    const bool isHeading = sentence.kind == Block::Kind::Heading && !answer.open(text);
    return isHeading || (sentence.kind == Block::Kind::Row && !reportsDeed) ? Worth::Heading : Worth::Much;
}

QString stepOf(const QList<Sentence> &text)
{
    static const Phrases intent("intent");
    static const Phrases lead("step-lead");
    QString latest;
    bool isIntent = false;
    for (const Sentence &sentence : text) {
        const QString said = withoutFolders(withoutOpener(sentence.text));
        const bool intends = intent.open(said);
        const bool tells = intends ? !subjects(lead.skip(said)).isEmpty() : worthOf(sentence, said) >= Worth::Routine;
        if (tells && !sentence.isQuestion && !isListed(sentence) && (intends || !isIntent))
            std::tie(latest, isIntent) = std::pair(said, intends);
    }
    const QString step = lead.skip(latest);
    return step == latest ? step : step.left(1).toUpper() + step.mid(1);
}

QString standingOf(const QList<Sentence> &summary)
{
    static const Phrases label("next-label");
    const Sentence first = summary.value(0);
    for (const Sentence &sentence : QList{Sentence{first.text.section(u"; "_s, 1)}} + summary.mid(1)) {
        if (!label.open(sentence.text) && worthOf(sentence, sentence.text) > Worth::Little)
            return sentence.text;
    }
    return {};
}

} // namespace wai::local
