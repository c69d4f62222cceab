#include "recap/local/glossary.h"

#include "platform/paths.h"
#include "text/literals.h"
#include "text/pattern.h"

#include <QFile>

#include <map>
#include <mutex>

namespace wai::local {
namespace {

constexpr qsizetype longestPhrase = 9;
constexpr qsizetype shortestStem = 3;
/// Of a word that is listed whole, which also stands for its other endings.
constexpr qsizetype shortestGuessedStem = 5;
constexpr qsizetype lengthOfEnding = 2;

std::size_t keyOfStem(QStringView stem)
{
    return ~qHash(stem);
}

} // namespace

QStringList wordsIn(const QString &text)
{
    static const Pattern word(
        uR"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー?:]|[^\W\d_\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}ー]++)"_s,
        Pattern::UseUnicodePropertiesOption);
    QStringList words;
    for (const QRegularExpressionMatch &match :
         word.globalMatch(text.normalized(QString::NormalizationForm_KC).toLower()))
        words.append(match.captured());
    return words;
}

const Glossary &Glossary::of(const QString &text)
{
    return named(languageOf(wordsIn(text)).first);
}

QStringList Glossary::englishFor(const QString &text) const
{
    const QStringList words = wordsIn(text);
    const auto [language, votes] = languageOf(words);
    return (votes > 1 ? named(language) : *this).glossed(words);
}

const Glossary &Glossary::named(const QString &language)
{
    static std::mutex mutex;
    static std::map<QString, Glossary> read;
    const std::scoped_lock lock(mutex);
    if (const auto found = read.find(language); found != read.end())
        return found->second;
    return read.emplace(language, Glossary(language)).first->second;
}

std::pair<QString, int> Glossary::languageOf(const QStringList &words)
{
    // It has the form of the others, with a word's language for its meaning.
    static const Glossary languages(u"languages"_s);
    std::map<QString, int> votes{{u"en"_s, 0}};
    for (const QString &word : words) {
        if (const QString language = languages.meaningOf(word); !language.isNull())
            ++votes[language];
    }
    const auto support = [](const auto &vote) { return std::pair(vote.second, vote.first == u"en"); };
    return *std::ranges::max_element(votes, {}, support);
}

Glossary::Glossary(const QString &name)
{
    QFile file(paths::installedFile(u"glossaries/%1.txt"_s.arg(name)));
    for (const QString &line :
         QString::fromUtf8(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).split(u'\n')) {
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        for (const QString &form : line.section(u'=', 1).split(u'|'))
            add(form, m_meanings.size());
        m_meanings.append(wordsIn(line.section(u'=', 0, 0)).join(u' '));
    }
}

void Glossary::add(const QString &form, qsizetype meaning)
{
    const QString words = wordsIn(form).join(u' ');
    const bool isStem = form.endsWith(u'*');
    m_places.insert(isStem ? keyOfStem(words) : qHash(words), meaning);
    if (isStem || words.size() < shortestGuessedStem || words.contains(u' '))
        return;
    const std::size_t guess = keyOfStem(words.first(std::max(shortestGuessedStem, words.size() - lengthOfEnding)));
    m_places.insert(guess, m_places.value(guess, meaning));
}

QString Glossary::meaningOf(const QString &form) const
{
    const qsizetype shortest = form.lastIndexOf(u' ') + 1 + shortestStem;
    auto found = m_places.find(qHash(form));
    for (qsizetype length = form.size(); found == m_places.end() && length >= shortest; --length)
        found = m_places.find(keyOfStem(QStringView(form).first(length)));
    return found == m_places.end() ? QString() : m_meanings[*found];
}

QStringList Glossary::glossed(const QStringList &words) const
{
    if (m_places.isEmpty())
        return words;
    QStringList english;
    for (qsizetype first = 0, end = 1; first < words.size(); first = end++) {
        QString best = words[first];
        QString form;
        for (qsizetype at = first; at < std::min(words.size(), first + longestPhrase); ++at) {
            if (const QString meaning = meaningOf(form += words[at]); !meaning.isNull())
                std::tie(best, end) = std::pair(meaning, at + 1);
            form += u' ';
        }
        english += best.split(u' ');
    }
    return english;
}

} // namespace wai::local
