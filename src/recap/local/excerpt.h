#pragma once

#include "recap/local/glossary.h"
#include "recap/local/sentence.h"

namespace wai::local {

/// The parts of a turn that tell whether it waits for the user, in English. Words come after a mark for their start.
struct Excerpt {
    struct Line {
        Sentence sentence;
        QStringList words;
    };

    /// The one for the reply's language.
    const Glossary &glossary;
    QStringList prompt;
    /// The middle of a long list is left out, and that of a long reply.
    QList<Line> lines;
};

Excerpt excerptOf(const QList<Sentence> &whole, const QString &prompt);

/// Most languages have no articles, so those are left out.
QStringList englishWordsOf(const QString &text, const Glossary &glossary);

} // namespace wai::local
