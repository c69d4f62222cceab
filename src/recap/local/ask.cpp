#include "recap/local/ask.h"

#include "recap/local/closing.h"
#include "recap/local/words.h"

namespace wai::local {
namespace {

constexpr qsizetype sentencesWithObstacle = 3;
constexpr int paragraphsWithProposal = 6;

/// An offer to do what the reply has only got as far as describing.
bool isOwed(const QString &offered, Ground ground)
{
    static const Phrases goAhead("go-ahead");
    static const Phrases asDescribed("as-described");
    static const Phrases openEnded("open-ended");
    if (ground == Ground::Worked || ground == Ground::Blocked)
        return ground == Ground::Blocked;
    // Any one of these signs is as common before an optional offer.
    const int signs = int(ground == Ground::Proposed) + int(goAhead.areIn(offered)) + int(asDescribed.areIn(offered));
    return signs >= 2 && !openEnded.areIn(offered);
}

/// With the words of an offer, or as briefly as "Push it?".
bool offersHousekeeping(const QString &question)
{
    static const Phrases housekeeping("housekeeping");
    static const Phrases offer("offer");
    static const Phrases choice("choice");
    static const Phrases open("open-question");
    static const Phrases entreaty("entreaty");
    const bool isOffer = offer.areIn(question) || housekeeping.open(question);
    return isOffer && housekeeping.areIn(question) && !choice.open(question) && !open.open(question) &&
           !entreaty.open(question);
}

} // namespace

Ground groundOf(const QList<Sentence> &reply, bool hasWorked)
{
    static const Phrases obstacle("obstacle");
    static const Phrases proposal("proposal");
    const auto holds = [](const QList<Sentence> &part, const Phrases &phrases) {
        return std::any_of(part.begin(), part.end(),
                           [&](const Sentence &one) { return !one.isQuestion && phrases.areIn(one.text); });
    };
    // A report of changes often opens on the failure that they mend, so there only the sentence before the last counts.
    if (holds(hasWorked ? reply.mid(reply.size() - 2) : reply.mid(0, sentencesWithObstacle), obstacle))
        return Ground::Blocked;
    if (hasWorked)
        return Ground::Worked;
    return holds(reply.mid(lastParagraphs(reply, paragraphsWithProposal)), proposal) ? Ground::Proposed
                                                                                     : Ground::Answered;
}

QuestionKind kindOf(QString question, const QStringList &options, Ground ground)
{
    static const Pattern aside(uR"( \([^()]*\))"_s);
    static const Phrases pleasantry("pleasantry");
    static const Phrases gate("gate");
    static const Phrases offer("offer");
    static const Phrases optional("optional");
    static const Phrases choice("choice");
    static const Phrases wayOut("way-out");
    static const Phrases service("service");
    static const Phrases decision("decision");
    static const Phrases irreversible("irreversible");
    static const Phrases besides("besides");
    static const Phrases open("open-question");
    static const Phrases entreaty("entreaty");
    static const Phrases openEnded("open-ended");
    const bool isGate = gate.areIn(question.remove(aside)) && !(offer.areIn(question) && openEnded.areIn(question));
    const QString whole = question + u' ' + options.join(u' ');
    const bool asksHowToGoOn =
        ground == Ground::Blocked ? open.open(question) : ground == Ground::Proposed && !options.isEmpty();
    if (pleasantry.areIn(question) && !isGate && !asksHowToGoOn)
        return offer.open(question) && !pleasantry.open(offer.skip(question)) ? QuestionKind::Offer
                                                                              : QuestionKind::Nothing;
    const bool isWeighty = isGate || irreversible.areIn(question);
    if (offer.open(question) && wayOut.areIn(whole) && !isWeighty && ground != Ground::Blocked)
        return QuestionKind::Offer;
    const bool isPressing = isWeighty || (ground != Ground::Worked && decision.areIn(whole));
    if (options.isEmpty() && !isPressing && ground != Ground::Blocked && offersHousekeeping(question))
        return QuestionKind::Offer;
    if (!options.isEmpty() || choice.areIn(question)) {
        const bool isOptional = service.areIn(question) && !isPressing;
        if (!isOptional || isOwed(whole, ground))
            return QuestionKind::Choice;
    }
    if (entreaty.open(question))
        return QuestionKind::Request;
    const bool isExtra = besides.areIn(question) || optional.areIn(question);
    if ((offer.areIn(question) && !open.open(question)) || optional.areIn(question))
        return !isExtra && (isWeighty || isOwed(question, ground)) ? QuestionKind::Request : QuestionKind::Offer;
    return isExtra ? QuestionKind::Afterthought : QuestionKind::Request;
}

} // namespace wai::local
