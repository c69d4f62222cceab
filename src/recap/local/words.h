#pragma once

#include "text/literals.h"
#include "text/pattern.h"

#include <QStringList>

namespace wai::local {

/// One list of phrases from `resources/words`, in all languages at once.
class Phrases {
public:
    explicit Phrases(const char *list) : m_list(list) {}

    bool areIn(const QString &text) const { return pattern(Place::Anywhere).match(text).hasMatch(); }
    bool open(const QString &text) const { return pattern(Place::Opening).match(text).hasMatch(); }
    /// What stands before the first of them, or all of `text`.
    QString before(const QString &text) const
    {
        return text.left(pattern(Place::Anywhere).match(text).capturedStart()).trimmed();
    }
    QString removedFrom(QString text) const { return text.remove(pattern(Place::Anywhere)); }
    /// `text` without those that open it, and without the punctuation after them.
    QString skip(const QString &text) const;
    /// The same, but only for those that punctuation sets apart from what follows.
    QString skipIfSetApart(const QString &text) const;

private:
    enum class Place { Anywhere, Opening, SetApart };

    /// Made at its first use, and once for all who name the list.
    const Pattern &pattern(Place place) const;

    const char *m_list;
};

/// One list of single words.
class Words {
public:
    explicit Words(const char *list);

    bool has(const QString &word) const;
    QStringList removedFrom(QStringList words) const;

private:
    QString m_text;
    /// Parts of that text, sorted.
    QList<QStringView> m_words;
};

/// The words that tell what a text is about, in lower case and once each. Links and numbers are none.
QStringList subjects(const QString &text);

/// How many of `words` are in `text`, in any inflection.
qsizetype sharedCount(const QStringList &words, const QString &text);

} // namespace wai::local
