#include "recap/local/verdict.h"

#include "recap/local/words.h"

namespace wai::local {
namespace {

constexpr qsizetype sentencesWithVerdict = 3;
constexpr qsizetype longestVerdict = 44;
constexpr qsizetype sentencesWithConclusion = 40;

bool canBeVerdict(const Candidate &one)
{
    static const Phrases leadIn("lead-in");
    static const Phrases courtesy("courtesy");
    static const Phrases intent("intent");
    static const Phrases unfinished("unfinished");
    const Sentence &sentence = one.sentence;
    const bool isInPlace = sentence.kind == Block::Kind::Paragraph || (!isListed(sentence) && sentence.block == 0);
    const bool breaksOff = introduces(one.text) && unfinished.open(one.text.section(u' ', -1));
    return isInPlace && !sentence.isQuestion && !breaksOff && !leadIn.areIn(one.text) && !courtesy.open(one.text) &&
           !intent.open(one.text);
}

} // namespace

QString verdictIn(const QList<Candidate> &opening, bool isNeeded)
{
    static const Phrases verdict("verdict");
    static const Phrases answer("yes-or-no");
    static const Phrases padding("padding");
    static const Phrases opener("opener");
    static const Words routine("routine");
    static const Pattern end(uR"([.!:。！：\s]++(*SKIP)$)"_s);
    for (const Candidate &one : opening.mid(0, sentencesWithVerdict)) {
        const QString text = padding.removedFrom(one.text).simplified().remove(end);
        const QStringList about = subjects(text);
        const bool tells = answer.open(text) ? !about.isEmpty() : verdict.areIn(text) && (isNeeded || !about.isEmpty());
        const bool isRoutine = routine.removedFrom(about).size() < about.size();
        if (tells && !isRoutine && canBeVerdict(one) && !opener.skip(text).isEmpty() && text.size() <= longestVerdict)
            return capitalised(text);
    }
    return {};
}

QString stressedConclusionIn(const QList<Candidate> &all)
{
    for (const Candidate &one : all) {
        if (one.sentence.isStressed && one.sentence.kind == Block::Kind::Paragraph && one.worth == Worth::Much &&
            !isShort(one.text) && !introduces(one.text))
            return one.text;
    }
    return {};
}

QString labelledConclusionIn(const QList<Sentence> &reply)
{
    static const Phrases label("conclusion");
    static const Phrases statement("statement");
    for (qsizetype at = 0; at < std::min(reply.size(), sentencesWithConclusion); ++at) {
        const Sentence &one = reply[at];
        const Sentence following = reply.value(at + 1);
        const QString rest = label.skipIfSetApart(one.text);
        // A label in a heading is often followed by no more than a title.
        const bool isMarked =
            rest != one.text && (one.kind != Block::Kind::Heading || rest.isEmpty() || statement.areIn(rest));
        const QString text =
            withoutFolders(rest.isEmpty() && following.kind == Block::Kind::Paragraph ? following.text : rest);
        if (isMarked && one.opensBlock && !isListed(one) && !isQuestion(text) && !introduces(text) &&
            worthOf({.kind = Block::Kind::Paragraph}, text) == Worth::Much)
            return tightened(capitalised(text));
    }
    return {};
}

} // namespace wai::local
