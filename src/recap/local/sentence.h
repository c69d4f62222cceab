#pragma once

#include "text/prose.h"

namespace wai::local {

/// One sentence of the agent's, without Markdown.
struct Sentence {
    QString text;
    /// The place and kind of the block that it stands in.
    qsizetype block = 0;
    Block::Kind kind = Block::Kind::Paragraph;
    bool opensBlock = false;
    bool isQuestion = false;
    /// What a list item is called: its bold opening, or its first words.
    QString name;
    /// Most of it is in bold. Known only for the first few.
    bool isStressed = false;
    /// Its block opens with a number, as "2." or "Phase 1:" does.
    bool isNumbered = false;
    /// The one line of code, or the commit's subject, that it leads in to.
    QString code;
    bool isNested = false;
};

QList<Sentence> sentencesOf(const QString &markdown);

/// What a numbered paragraph or heading is called, as a list item would be.
QString nameAfterNumber(const Sentence &sentence);

/// True when it ends in a colon.
bool introduces(const QString &text);
/// True in a list or a table.
bool isListed(const Sentence &sentence);
/// True in a list's item, and in a paragraph that is numbered like one.
bool isOption(const QList<Sentence> &reply, qsizetype at);

/// A sentence that ends in a colon gets the first item or heading after it, and a sign of any others, without which
/// one option would read as an order. A command is left out: it can hold a secret, and says something else when cut.
QString withWhatItIntroduces(const QList<Sentence> &reply, qsizetype at);

QString textOf(const QList<Sentence> &sentences);
QList<Sentence> withoutTables(QList<Sentence> sentences);

/// A file's folders would leave no room for what is said about it.
QString withoutFolders(QString text);

/// Without an opener such as "Done," or "Perfect!".
QString withoutOpener(const QString &sentence);

} // namespace wai::local
