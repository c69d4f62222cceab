#include "recap/local/words.h"

#include <QDir>
#include <QSet>

#include <map>
#include <mutex>

namespace wai::local {
namespace {

constexpr auto anyScript = Pattern::CaseInsensitiveOption | Pattern::UseUnicodePropertiesOption;
constexpr qsizetype stemLength = 5;

/// The lines of that list in all languages, with `separator` between them.
QString linesOf(const char *list, QChar separator)
{
    static const QHash<QByteArray, QByteArray> lists = [] {
        QHash<QByteArray, QByteArray> all;
        for (const QFileInfo &language : QDir(u":/words"_s).entryInfoList()) {
            QFile file(language.filePath());
            QByteArray name;
            for (const QByteArray &line :
                 (file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split('\n')) {
                if (line.startsWith("= "))
                    name = line.sliced(2);
                else if (!line.isEmpty() && !line.startsWith('#'))
                    all[name] += '\n' + line;
            }
        }
        for (QByteArray &lines : all)
            lines.squeeze();
        return all;
    }();
    return QString::fromUtf8(lists.value(list).mid(1)).replace(u'\n', separator);
}

QString withoutMatches(QString text, const Pattern &opening)
{
    for (qsizetype length = 0; (length = opening.match(text).capturedLength()) > 0;)
        text.remove(0, length);
    return text;
}

} // namespace

const Pattern &Phrases::pattern(Place place) const
{
    static std::mutex mutex;
    static std::map<std::pair<std::string_view, Place>, Pattern> made;
    const std::scoped_lock lock(mutex);
    if (const auto found = made.find({m_list, place}); found != made.end())
        return found->second;
    // Scripts that are written without spaces have no edges to their words.
    const QString edge = uR"((?:(?<![\p{Latin}\p{Cyrillic}\d_])|(?![\p{Latin}\p{Cyrillic}\d_])))"_s;
    const QString any = u"(?:%1)"_s.arg(linesOf(m_list, u'|').replace(u'\'', u"['’]"_s)) + edge;
    const QString opening = uR"(^[\s\p{So}\x{fe0f}¿¡(]*+)"_s + any;
    const QString source = place == Place::Anywhere ? edge + any
                           : place == Place::Opening
                               ? opening + uR"((?![-./]\w)[\s,.:;!，。：！、]*+)"_s
                               : opening + uR"((?:[,.:;!]++(?:\s++|$|(?=\p{Han}))|[，。：！、]++| - |[\s\p{So}]*+$))"_s;
    return made.try_emplace({m_list, place}, source, anyScript).first->second;
}

QString Phrases::skip(const QString &text) const
{
    return withoutMatches(text, pattern(Place::Opening));
}

QString Phrases::skipIfSetApart(const QString &text) const
{
    return withoutMatches(text, pattern(Place::SetApart));
}

Words::Words(const char *list) : m_text(linesOf(list, u' ')), m_words(QStringView(m_text).split(u' '))
{
    std::ranges::sort(m_words, std::less());
}

bool Words::has(const QString &word) const
{
    return std::binary_search(m_words.begin(), m_words.end(), QStringView(word));
}

QStringList Words::removedFrom(QStringList words) const
{
    words.removeIf([this](const QString &word) { return has(word); });
    return words;
}

QStringList subjects(const QString &text)
{
    static const Words empty("empty");
    static const Phrases emptyUnspaced("empty-unspaced");
    static const Pattern word(
        uR"(\w++://[!-~]++|([\p{Han}\p{Katakana}ー]{2})|((?:[^\W\p{Han}\p{Hiragana}\p{Katakana}]|[./'’](?=\w))++))"_s,
        anyScript);
    QStringList found;
    for (const QRegularExpressionMatch &match : word.globalMatch(text.toLower())) {
        const QString spaced = match.captured(2).replace(u'’', u'\'').section(u'\'', 0, 0);
        if (match.hasCaptured(1) && !emptyUnspaced.areIn(match.captured(1)))
            found.append(match.captured(1));
        else if (spaced.size() > 1 && !empty.has(spaced) &&
                 std::any_of(spaced.begin(), spaced.end(), [](QChar c) { return !c.isDigit(); }))
            found.append(spaced);
    }
    found.removeDuplicates();
    return found;
}

qsizetype sharedCount(const QStringList &words, const QString &text)
{
    const auto stem = [](const QString &word) {
        const bool isKorean = word.front().script() == QChar::Script_Hangul;
        return (word.endsWith(u's') ? word.chopped(1) : word).left(isKorean ? 2 : stemLength);
    };
    QSet<QString> stems;
    for (const QString &other : subjects(text))
        stems.insert(stem(other));
    // Two texts without spaces are seldom cut into the same pairs.
    return std::count_if(words.begin(), words.end(), [&](const QString &word) {
        return word.front().script() == QChar::Script_Han ? text.contains(word) : stems.contains(stem(word));
    });
}

} // namespace wai::local
