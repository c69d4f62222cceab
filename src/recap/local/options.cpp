#include "recap/local/options.h"

#include "recap/local/closing.h"
#include "recap/local/words.h"
#include "text/clip.h"
#include "text/literals.h"

namespace wai::local {
namespace {

constexpr int optionsLength = 56;
constexpr qsizetype mostOptions = 4;

} // namespace

QStringList optionsAfter(const QList<Sentence> &reply, qsizetype at)
{
    QStringList names;
    if (reply[at].kind == Block::Kind::Item)
        return names;
    QStringList nested;
    while (++at < reply.size() && reply[at].kind == Block::Kind::Item) {
        if (!reply[at].name.isEmpty())
            (reply[at].isNested ? nested : names).append(reply[at].name);
    }
    // A single item only leads in to those below it.
    return names.size() == 1 && nested.size() > 1 ? nested : names;
}

QStringList optionsBefore(const QList<Sentence> &reply, qsizetype at)
{
    // A question in a list is no choice between the other items.
    if (reply[at].opensBlock && isOption(reply, at))
        return {};
    QStringList numbered;
    for (qsizetype other = at - 1; other >= 0 && isOption(reply, other); --other) {
        if (reply[other].isNumbered && reply[other].kind != Block::Kind::Item)
            numbered.prepend(nameAfterNumber(reply[other]));
    }
    static const Phrases label("options-label");
    if (numbered.size() > 1 && !label.areIn(numbered.last()))
        return numbered;
    const qsizetype end = at;
    while (at > 0 && reply[at - 1].kind == Block::Kind::Item)
        --at;
    return at > 0 && at < end ? optionsAfter(reply, at - 1) : QStringList();
}

QString lastMenu(const QList<Sentence> &reply)
{
    qsizetype at = reply.size() - 1;
    while (at >= lastParagraphs(reply, 1) && !isOption(reply, at))
        --at;
    QStringList names;
    for (; at >= 0 && isOption(reply, at); --at) {
        if (reply[at].opensBlock && !reply[at].isNested)
            names.prepend(reply[at].name.isEmpty() ? reply[at].text : reply[at].name);
    }
    return names.size() > 1 ? listed(names) + u'?' : QString();
}

QString listed(QStringList options)
{
    const bool hasMore = options.size() > mostOptions;
    options = options.mid(0, mostOptions);
    for (QString &option : options)
        option = cut(option, optionsLength / int(options.size()));
    return options.join(u" / ") + (hasMore ? u" / …"_s : QString());
}

} // namespace wai::local
