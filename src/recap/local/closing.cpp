#include "recap/local/closing.h"

#include "recap/local/ask.h"
#include "recap/local/options.h"
#include "recap/local/words.h"
#include "text/clip.h"

namespace wai::local {
namespace {

constexpr qsizetype subjectsOfCourtesy = 1;
/// A question with more sentences than this after it is no longer what the reply ends on.
constexpr qsizetype longestAfterword = 3;

struct Demand {
    QString text;
    /// Of the sentence that makes it.
    qsizetype place = -1;
};

class Reader {
public:
    Reader(const QList<Sentence> &reply, bool hasWorked) : m_reply(reply), m_ground(groundOf(reply, hasWorked)) {}

    Closing read() const
    {
        static const Phrases offer("offer");
        static const Phrases irreversible("irreversible");
        qsizetype chosen = -1;
        QuestionKind most = QuestionKind::Nothing;
        // The last paragraph that asks for something counts, and in it the first question of the most pressing kind.
        for (int count = 1; count <= paragraphsOfClosing && most < QuestionKind::Request; ++count) {
            const bool endsOnOffer = most == QuestionKind::Offer;
            for (qsizetype at = lastParagraphs(m_reply, count); at < lastParagraphs(m_reply, count - 1); ++at) {
                if (const QuestionKind ask = askOf(at);
                    ask > most && !(endsOnOffer && m_reply[at].kind == Block::Kind::Item))
                    std::tie(chosen, most) = std::pair(at, ask);
            }
        }
        Closing closing{.menu = lastMenu(m_reply)};
        if (const qsizetype question = most == QuestionKind::Nothing ? lastQuestion() : chosen; question >= 0)
            closing.asRequest = worded(mainQuestion(question));
        if (most != QuestionKind::Nothing)
            closing.asOffer = most == QuestionKind::Offer || offer.open(m_reply[chosen].text) ? offered(chosen)
                                                                                              : m_reply[chosen].text;
        const auto [demanded, place] = most > QuestionKind::Offer ? Demand() : demand();
        closing.request = most > QuestionKind::Offer ? closing.asRequest : demanded;
        closing.isPlain =
            !closing.request.isEmpty() && (m_ground == Ground::Blocked || place >= lastParagraphs(m_reply, 1));
        closing.isGrave = most > QuestionKind::Offer && irreversible.areIn(m_reply[chosen].text);
        closing.offer = most == QuestionKind::Offer ? closing.asOffer : QString();
        return closing;
    }

private:
    qsizetype lastQuestion() const
    {
        for (qsizetype at = m_reply.size() - 1; at >= lastParagraphs(m_reply, paragraphsOfClosing); --at) {
            if (m_reply[at].isQuestion && !isOption(m_reply, at))
                return at;
        }
        return -1;
    }

    QString offered(qsizetype at) const
    {
        static const Phrases offer("offer");
        const QString rest = offer.skip(m_reply[at].text);
        const QString action = rest.left(rest.size() - (m_reply[at].isQuestion ? 1 : 0));
        return opensMenu(at) ? (action + u' ' + optionsAfter(m_reply, at).first()).trimmed() : action;
    }

    QuestionKind askOf(qsizetype at) const
    {
        const Sentence &sentence = m_reply[at];
        if ((!sentence.isQuestion && !opensMenu(at)) || !stands(at) || belongsToLead(at) ||
            (hasAlternative(at - 1) && stands(at - 1)))
            return QuestionKind::Nothing;
        QStringList options;
        const bool hasOptions = optionsAfter(m_reply, at).size() > 1;
        for (qsizetype item = at + 1; hasOptions && m_reply.value(item).kind == Block::Kind::Item; ++item)
            options.append(m_reply[item].text);
        const QuestionKind ask = kindOf(hasAlternative(at) ? withAlternative(at) : sentence.text, options, m_ground);
        return ask == QuestionKind::Offer && pointsAtDanger(at) ? QuestionKind::Request : ask;
    }

    /// An item that only spells out the question above its list, as an option or an example.
    bool belongsToLead(qsizetype at) const
    {
        static const Phrases rhetorical("rhetorical");
        static const Phrases pleasantry("pleasantry");
        const qsizetype item = at;
        while (at > 0 && m_reply[at].kind == Block::Kind::Item)
            --at;
        const Sentence lead = m_reply.value(rhetorical.open(m_reply[at].text) ? at - 1 : at);
        return at < item && lead.kind != Block::Kind::Item &&
               (opensMenu(at) || pleasantry.areIn(lead.text) || (lead.isQuestion && stands(at)));
    }

    bool opensMenu(qsizetype at) const
    {
        static const Phrases offer("offer");
        return m_reply[at].text.endsWith(u':') && offer.open(m_reply[at].text) && optionsAfter(m_reply, at).size() > 1;
    }

    bool pointsAtDanger(qsizetype at) const
    {
        static const Phrases offer("offer");
        static const Phrases irreversible("irreversible");
        return subjects(offer.skip(m_reply[at].text)).size() <= 1 &&
               irreversible.areIn(m_reply.value(at - 1).text + u' ' + m_reply[at].text);
    }

    bool hasAlternative(qsizetype at) const
    {
        static const Phrases alternative("alternative");
        static const Phrases pleasantry("pleasantry");
        const Sentence other = m_reply.value(at + 1);
        return m_reply.value(at).isQuestion && other.isQuestion && alternative.open(other.text) &&
               !pleasantry.areIn(other.text);
    }

    QString withAlternative(qsizetype at) const
    {
        return m_reply[at].text.chopped(1) + u", "_s + uncapitalised(m_reply[at + 1].text);
    }

    /// The question that one such as "Or the other file?" only goes on from.
    qsizetype mainQuestion(qsizetype at) const
    {
        static const Phrases sequel("sequel");
        static const Phrases alternative("alternative");
        const bool goesOn = sequel.open(m_reply[at].text) || alternative.open(m_reply[at].text);
        for (qsizetype other = lastParagraphs(m_reply, paragraphsOfClosing); other < at; ++other) {
            if (goesOn && askOf(other) >= QuestionKind::Request)
                return other;
        }
        return at;
    }

    /// False for a question that the reply answers itself, or leaves behind.
    bool stands(qsizetype at) const
    {
        static const Phrases addressed("addressed");
        static const Phrases open("open-question");
        static const Phrases rhetorical("rhetorical");
        const Sentence &question = m_reply[at];
        const QList<Sentence> rest = m_reply.mid(at + 1);
        const auto remarks = std::count_if(rest.begin(), rest.end(), [](const Sentence &one) {
            return !one.isQuestion && one.kind != Block::Kind::Item;
        });
        if (rhetorical.open(question.text) || remarks > longestAfterword)
            return false;
        if (std::all_of(rest.begin(), rest.end(), std::mem_fn(&Sentence::isQuestion)) || addressed.areIn(question.text))
            return true;
        return question.kind != Block::Kind::Heading && !open.open(question.text) &&
               (rest.last().block == question.block || question.kind == Block::Kind::Item || remarks <= 1);
    }

    /// A request that is no question. One in the opening counts too, since instructions often follow it.
    Demand demand() const
    {
        static const Pattern quotation(uR"("[^"]*+"|“[^“”]*+”)"_s);
        static const Phrases demands("demand");
        static const Phrases optional("optional");
        static const Phrases pleasantry("pleasantry");
        static const Phrases tryOut("try-out");
        static const Phrases answerMe("answer-me");
        static const Phrases entreaty("entreaty");
        static const Phrases condition("condition");
        static const Phrases howToAnswer("how-to-answer");
        for (qsizetype at = 0; at < m_reply.size(); ++at) {
            const Sentence &sentence = m_reply[at];
            const QString own = QString(sentence.text).remove(quotation);
            // A list describes things or teaches their use, so only an item that opens as a request can be one.
            const bool asks = sentence.kind == Block::Kind::Item ? demands.open(own) && m_ground != Ground::Worked
                                                                 : demands.areIn(own);
            const bool entreats = entreaty.open(sentence.text);
            const bool isAtEnds =
                at >= lastParagraphs(m_reply, entreats ? paragraphsOfClosing : 2) || sentence.block == 0;
            const bool insists = sentence.kind != Block::Kind::Item && condition.areIn(own);
            if (!isAtEnds || sentence.isQuestion ||
                !(insists || ((asks || entreats) && !optional.areIn(sentence.text) && !pleasantry.areIn(own) &&
                              !tryOut.areIn(own))))
                continue;
            if (const qsizetype asked = questionBefore(at); asked >= 0 && howToAnswer.areIn(sentence.text))
                return {m_reply[asked].text, at};
            if (introduces(sentence.text) && subjects(sentence.text).size() < 3 && sentence.kind != Block::Kind::Item)
                return {withWhatItIntroduces(m_reply, at), at};
            // "Then tell me" is about the sentence before it.
            const bool leans = answerMe.open(sentence.text) && !sentence.opensBlock;
            return {leans ? m_reply[at - 1].text : sentence.text, at};
        }
        return {};
    }

    /// The last one before that place, unless its own paragraph goes on to answer it.
    qsizetype questionBefore(qsizetype at) const
    {
        const qsizetype end = at;
        while (--at >= 0 && !m_reply[at].isQuestion) {
        }
        return at < 0 || (at + 1 < end && !m_reply[at + 1].opensBlock) ? -1 : at;
    }

    /// The question, with the options or the proposal where it does not name them itself.
    QString worded(qsizetype at) const
    {
        static const Phrases opinion("opinion");
        static const Phrases offer("offer");
        static const Phrases choice("choice");
        const QString question = withoutOpener(m_reply[at].text);
        const QString stem = question.chopped(1);
        QStringList options = optionsAfter(m_reply, at);
        if (options.isEmpty() && choice.open(stem))
            options = optionsBefore(m_reply, at);
        if (options.size() > 1 && (subjects(stem).size() < 2 || question.endsWith(u':')))
            return u"%1: %2?"_s.arg(stem, listed(options));
        if (hasAlternative(at))
            return withoutOpener(withAlternative(at));
        const Sentence before = m_reply.value(at - 1);
        const bool leans =
            opinion.open(stem) ? subjects(stem).size() < 2 : offer.open(stem) && subjects(offer.skip(stem)).isEmpty();
        if (leans && before.kind == Block::Kind::Paragraph && !before.text.isEmpty())
            return clip(before.text, fullFieldLength / 2) + u"; "_s + uncapitalised(question);
        return question;
    }

    static QString uncapitalised(const QString &text) { return text.left(1).toLower() + text.mid(1); }

    const QList<Sentence> &m_reply;
    Ground m_ground;
};

} // namespace

Closing closingOf(const QList<Sentence> &reply, bool hasWorked)
{
    return Reader(reply, hasWorked).read();
}

bool onlyInvites(const QList<Sentence> &reply)
{
    static const Phrases pleasantry("pleasantry");
    static const Phrases courtesy("courtesy");
    static const Phrases greeting("greeting");
    static const Phrases deed("deed");
    const auto invites = [](const Sentence &one) { return pleasantry.areIn(one.text); };
    const auto saysNothing = [&](const Sentence &one) {
        const QString rest = pleasantry.removedFrom(courtesy.skip(greeting.skip(one.text)));
        const bool isPolite = invites(one) || courtesy.open(one.text);
        return rest.isEmpty() || (isPolite && subjects(rest).size() <= subjectsOfCourtesy && !deed.areIn(rest));
    };
    return std::any_of(reply.begin(), reply.end(), invites) && std::all_of(reply.begin(), reply.end(), saysNothing);
}

qsizetype lastParagraphs(const QList<Sentence> &reply, int count)
{
    qsizetype at = reply.size();
    while (at > 0 && count > 0) {
        --at;
        count -= reply[at].opensBlock && reply[at].kind != Block::Kind::Item ? 1 : 0;
    }
    return at;
}

} // namespace wai::local
