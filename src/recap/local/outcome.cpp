#include "recap/local/outcome.h"

#include "recap/local/verdict.h"
#include "recap/local/words.h"

#include <QCoreApplication>

namespace wai::local {
namespace {

constexpr qsizetype longestLead = 44;

struct Account {
    Q_DECLARE_TR_FUNCTIONS(Account)
};

/// A heading without its number, such as "2." or "Phase 1:", and without its file.
QString sectionName(const QString &heading)
{
    static const Pattern number(
        uR"(^(?:\p{Lu}\p{Ll}++ )?(?:\d{1,2}|[A-H])(?:[.):,]| -) |^\S+\.[a-z]{1,5}(?:[,:]| -) | \([^()]*\)|:$)"_s);
    return withoutFolders(heading).remove(number).remove(number);
}

/// The parts of a report that numbers them, in headings or in named items.
QString outlineOf(const QList<Sentence> &reply)
{
    static const Words routine("routine");
    QStringList names;
    for (const Sentence &sentence : reply) {
        if (const QString name = sectionName(sentence.text);
            sentence.isNumbered && sentence.kind == Block::Kind::Heading && sentence.opensBlock &&
            name.contains(u' ') && !routine.removedFrom(subjects(name)).isEmpty())
            names.append(name);
    }
    return names.size() > 1 ? names.mid(0, 6).join(u"; "_s) : QString();
}

QString joined(QString first, const QString &second)
{
    static const Pattern end(uR"([.!。！]++(*SKIP)$)"_s);
    if (first.isEmpty() || second.isEmpty())
        return first + second;
    const QString word = second.section(u' ', 0, 0);
    const bool isPlain = word.size() > 1 && word[1].isLower() && subjects(word).isEmpty();
    return first.remove(end) + (introduces(first) ? u" "_s : u"; "_s) +
           (isPlain ? word.toLower() + second.sliced(word.size()) : second);
}

/// The place of the one that tells most, the first of equals.
qsizetype bestOf(const QList<Candidate> &all)
{
    qsizetype best = 0;
    for (qsizetype at = 0; at < all.size(); ++at) {
        const Candidate &one = all[at];
        // What opens the reply, or heads a list, beats a detail from further down.
        if (one.worth == Worth::Much && isListed(one.sentence) && all[best].worth == Worth::Heading &&
            subjects(all[best].text).size() > 2)
            return best;
        if (one.worth == Worth::Much ||
            (one.worth == Worth::Heading && one.sentence.block == 0 && subjects(one.text).size() > 2))
            return at;
        best = one.worth > all[best].worth ? at : best;
    }
    return best;
}

/// The short heading or lead-in without which an item is only a fragment.
QString leadOf(const QList<Candidate> &all, qsizetype at)
{
    static const Phrases leadIn("lead-in");
    static const Phrases change("change");
    static const Phrases plan("plan-label");
    if (!isListed(all[at].sentence))
        return {};
    while (at > 0 && isListed(all[at].sentence))
        --at;
    const Candidate &lead = all[at];
    const QString name = sectionName(lead.text).remove(u'：');
    const bool leads = !isListed(lead.sentence) && !leadIn.areIn(lead.text) && !plan.open(lead.text) &&
                       (lead.sentence.kind == Block::Kind::Heading || introduces(lead.text));
    const bool tells = change.open(name) || (!subjects(name).isEmpty() && !name.contains(u'.'));
    return leads && tells && name.size() <= longestLead ? name : QString();
}

/// A title alone would not say that the reply has dealt with it.
QString laidOut(const QString &title)
{
    return Account::tr("Laid out: %1").arg(title);
}

QString afterEdits(const QString &detail, const QStringList &edited)
{
    return edited.size() == 1 ? Account::tr("Edited %1: %2").arg(edited.first(), detail)
                              : Account::tr("Edited %1 files: %2").arg(QString::number(edited.size()), detail);
}

QString editsOf(const QStringList &edited)
{
    return edited.isEmpty() ? QString() : Account::tr("edited %1").arg(edited.join(u", "));
}

/// The account at that place, with its neighbours where it leaves room.
QString filledOut(const QList<Candidate> &all, qsizetype at, const QString &edits)
{
    const QString text = all[at].text;
    if (!isShort(text) && !(introduces(text) && isListed(all.value(at + 1).sentence)))
        return text;
    QList<Candidate> rest = all.mid(at + 1);
    rest.removeIf([](const Candidate &one) { return one.sentence.kind == Block::Kind::Heading; });
    const bool listFollows = introduces(text) && !rest.isEmpty() && isListed(rest.first().sentence);
    const Candidate more = rest.value(listFollows ? 0 : bestOf(rest));
    return joined(text, listFollows || more.worth >= Worth::Routine ? more.text : edits);
}

/// The account at that place, after what it needs in order to be understood.
QString inContext(const QList<Candidate> &all, qsizetype at, const QStringList &edited)
{
    static const Phrases deed("deed");
    const Candidate &best = all[at];
    const QString account = filledOut(all, at, editsOf(edited));
    const bool isFragment = best.sentence.kind != Block::Kind::Paragraph && !deed.open(account);
    const QString verdict = verdictIn(all.mid(0, at), isFragment);
    const QStringList about = subjects(verdict);
    const auto isRepeated = [&](const QString &word) { return account.contains(word, Qt::CaseInsensitive); };
    if (!verdict.isEmpty() && (about.isEmpty() || !std::all_of(about.begin(), about.end(), isRepeated)))
        return joined(verdict, account);
    if (const QString lead = leadOf(all, at); isFragment && !lead.isEmpty())
        return lead + u": "_s + account;
    if (isFragment && !edited.isEmpty() && !deed.areIn(account) && !account.contains(edited.first()))
        return afterEdits(account, edited);
    return best.isTitle && edited.isEmpty() && account == best.text ? laidOut(account) : account;
}

/// The parts of a numbered report, after what became of them.
QString framed(const QString &outline, const QList<Candidate> &all, const QStringList &edited)
{
    static const Phrases deed("deed");
    static const Phrases task("task");
    static const Phrases done("verdict");
    static const Phrases setback("setback");
    if (const QString verdict = verdictIn(all, !deed.open(outline)); !verdict.isEmpty())
        return verdict + u": "_s + outline;
    const QString opening = all.first().sentence.text;
    if (deed.open(outline) || (edited.isEmpty() && (done.areIn(opening) || setback.areIn(opening))))
        return outline;
    // Parts that are named as orders are steps for the user.
    return edited.isEmpty() || task.open(outline) ? laidOut(outline) : afterEdits(outline, edited);
}

QString newsIn(const QList<Sentence> &reply, const QStringList &edited)
{
    const QList<Candidate> all = candidatesIn(reply, !edited.isEmpty());
    if (const QString conclusion = stressedConclusionIn(all); edited.isEmpty() && !conclusion.isEmpty())
        return conclusion;
    const qsizetype at = bestOf(all);
    const Candidate best = all.value(at);
    const bool sumsUp = best.worth == Worth::Much && best.sentence.kind == Block::Kind::Paragraph &&
                        std::none_of(reply.begin(), reply.begin() + at, std::mem_fn(&Sentence::isNumbered));
    const bool statesNews = sumsUp && !best.isTitle && !introduces(best.text);
    if (const QString conclusion = labelledConclusionIn(reply); !statesNews && !conclusion.isEmpty())
        return conclusion;
    if (const QString outline = outlineOf(reply); !outline.isEmpty() && (!sumsUp || isShort(best.text)))
        return sumsUp ? joined(best.text, outline) : framed(outline, all, edited);
    if (best.worth > Worth::Little)
        return inContext(all, at, edited);
    const Sentence first = reply.value(0);
    const bool canOpen = at == 0 && !first.isQuestion && !introduces(first.text);
    if (!edited.isEmpty())
        return canOpen && best.worth == Worth::Little ? joined(best.text, editsOf(edited)) : editsOf(edited);
    return canOpen ? withoutFolders(first.text) : best.worth == Worth::Little ? filledOut(all, at, {}) : QString();
}

} // namespace

QString outcomeOf(const QList<Sentence> &reply, const QStringList &edited)
{
    static const Phrases setback("setback");
    static const Phrases lasting("lasting-setback");
    QString news = newsIn(reply, edited);
    if (introduces(news))
        news.chop(1);
    // A failure in the reply's opening comes first, however little else it says.
    for (qsizetype at = 0; at < reply.size() && reply[at].block == 0 && !setback.areIn(news); ++at) {
        const Sentence &one = reply[at];
        const bool fails = setback.areIn(one.text) && (at == 0 || lasting.areIn(one.text));
        if (fails && one.kind == Block::Kind::Paragraph && !one.isQuestion)
            return joined(withoutFolders(withoutOpener(one.text)), news);
    }
    return news;
}

} // namespace wai::local
