#pragma once

#include <QHash>
#include <QStringList>

namespace wai::local {

/// In lower case, with the question marks and colons. In scripts that have no spaces, or join their endings to a word,
/// each character counts as one.
QStringList wordsIn(const QString &text);

/// Puts a language into English word by word, by its file in `resources/glossaries`. The result is no translation to
/// show, but it lets what the weights have learned in one language count in all.
class Glossary {
public:
    /// For the language that most of the words tell of. Where none does, it changes nothing.
    static const Glossary &of(const QString &text);

    /// For a part of the text that this one is for. Where several of its words tell of another language, that one's
    /// glossary is used.
    QStringList englishFor(const QString &text) const;

private:
    static const Glossary &named(const QString &language);
    /// The language that most words tell of, and how many do.
    static std::pair<QString, int> languageOf(const QStringList &words);

    explicit Glossary(const QString &name);

    void add(const QString &form, qsizetype meaning);
    /// The longest phrase wins, and a word that it does not know stays as it is.
    QStringList glossed(const QStringList &words) const;
    /// Of words with spaces between them. Null where it does not have them.
    QString meaningOf(const QString &form) const;

    QStringList m_meanings;
    /// By the hash of a form, since the forms themselves would take several times the room.
    QHash<std::size_t, qsizetype> m_places;
};

} // namespace wai::local
