#include "recap/local/need.h"

#include "recap/local/network.h"
#include "recap/local/weights.h"
#include "recap/local/words.h"
#include "text/literals.h"

#include <optional>

namespace wai::local {
namespace {

/// In log odds, for a plain request and for a reply so short that the rules read all of it.
constexpr double weightOfRules = 1;
/// Yellow has to be right more often than it has to be there, so even odds are not enough.
constexpr double leastWeightOfNeed = 0.35;
/// Twenty to one, which even the few words of one short request can reach.
constexpr double weightOfSureNeed = 3;
/// Of a single sentence: under the first it may be a mere remark, and over the second it is a request of its own.
constexpr double weightOfDoubt = 0.7;
constexpr double weightOfOwnRequest = 2;
/// In UTF-8, by which a text is about as long in every script.
constexpr qsizetype bytesOfShortReply = 200;

std::optional<double> weightOf(const QString &sign)
{
    const std::span keys = weights::keys();
    const std::uint32_t key = weights::keyOf(sign.toStdString());
    const auto found = std::ranges::lower_bound(keys, key);
    if (found == keys.end() || *found != key)
        return std::nullopt;
    return weights::hundredths()[std::size_t(found - keys.begin())] / 100.0;
}

/// Above zero, the signs speak for a need.
double weightOf(const Signs &signs)
{
    double sum = 0;
    for (auto sign = signs.begin(); sign != signs.end(); ++sign)
        sum += weightOf(sign.key()).value_or(0) * sign.value();
    return sum;
}

/// False for a reply whose words the weights hardly know, such as a log or one in a language with no glossary.
bool isFamiliar(const Signs &signs)
{
    constexpr int fewestKnown = 10;
    const auto isKnown = [](const QString &sign) { return sign.startsWith(u"body ") && weightOf(sign).has_value(); };
    return std::count_if(signs.keyBegin(), signs.keyEnd(), isKnown) >= fewestKnown;
}

double leaningOf(const Closing &closing, const QList<Sentence> &reply, bool isSure)
{
    if (!closing.isPlain && textOf(reply).toUtf8().size() >= bytesOfShortReply)
        return 0;
    return !closing.request.isEmpty() ? weightOfRules : isSure ? 0 : -weightOfRules;
}

/// How much a sentence by itself reads like a request. One that only sets a condition is none.
double weightAt(const QList<Sentence> &reply, qsizetype at, const Glossary &glossary)
{
    static const Phrases tryOut("try-out");
    if (isOption(reply, at) || tryOut.areIn(reply[at].text))
        return 0;
    return weightOf(signsOfEnding({{reply[at], englishWordsOf(reply[at].text, glossary)}}));
}

/// The closing sentence that weighs most, and more than `least`. An earlier paragraph only replaces a doubtful one.
QString likeliestRequest(const QList<Sentence> &reply, const Glossary &glossary, double least)
{
    QString best;
    double most = least;
    for (int count = 1; count <= paragraphsOfClosing && (best.isEmpty() || most < weightOfDoubt); ++count) {
        most = best.isEmpty() ? most : weightOfOwnRequest;
        for (qsizetype at = lastParagraphs(reply, count); at < lastParagraphs(reply, count - 1); ++at) {
            if (const double weight = weightAt(reply, at, glossary); weight > most)
                std::tie(best, most) = std::pair(withWhatItIntroduces(reply, at), weight);
        }
    }
    return best;
}

/// A request such as "Can you get that?" gives way to the one before it, which says what is needed.
QString withItsMatter(const QString &request, const QList<Sentence> &reply, const Glossary &glossary)
{
    static const Phrases standIn("stand-in");
    static const Phrases offer("offer");
    static const Phrases warning("warning");
    const qsizetype before = std::ranges::find(reply, request, &Sentence::text) - reply.begin() - 1;
    if (before < 0 || before + 1 == reply.size() || subjects(request).size() > 1 || !standIn.areIn(request))
        return request;
    const Sentence &matter = reply[before];
    if (offer.open(request) || warning.open(matter.text))
        return request;
    const bool saysMore = matter.kind == Block::Kind::Paragraph && subjects(matter.text).size() > 1;
    return saysMore && weightAt(reply, before, glossary) > weightOfOwnRequest ? matter.text : request;
}

} // namespace

Closing weighedClosingOf(const QList<Sentence> &reply, const Work &work)
{
    const Closing closing = closingOf(reply, work.hasEdits);
    if (closing.isGrave || reply.isEmpty())
        return closing;
    const Excerpt excerpt = excerptOf(reply, work.request);
    const Signs signs = signsOf(reply, excerpt, closing, work);
    const double weight = weightOf(signs);
    const bool isSure = weight >= weightOfSureNeed;
    if (!isSure && !isFamiliar(signs))
        return closing;
    const double both = (weight + verdictOn(readingOf(excerpt, signs))) / 2;
    if (both + leaningOf(closing, reply, isSure) <= leastWeightOfNeed)
        return {.offer = closing.request.isEmpty() ? closing.offer : closing.asOffer};
    QString request = closing.request.isEmpty() ? closing.asRequest : closing.request;
    // A menu says more than a sentence that would not be a need by itself.
    if (request.isEmpty())
        request =
            likeliestRequest(reply, excerpt.glossary, closing.menu.isEmpty() ? 0 : -weightOf(u"always"_s).value_or(0));
    return {.request = request.isEmpty() ? closing.menu : withItsMatter(request, reply, excerpt.glossary)};
}

} // namespace wai::local
