#pragma once

#include "text/literals.h"

#include <QStringList>

namespace wai {

/// One line of text without Markdown's marks. What stood in backticks stays as typed.
QString withoutMarkdown(const QString &text);

struct Block {
    enum class Kind { Heading, Paragraph, Item, Row };
    Kind kind = Kind::Paragraph;
    /// One line, with its Markdown. A table's row reads "first cell: the others".
    QString text;
    /// The lines of the code that follows it at once.
    QStringList code;
    /// An item that is indented below another.
    bool isNested = false;
};

/// A Markdown text without its code, tables' heads, quotations and boxed asides.
QList<Block> blocks(const QString &markdown);

/// The heading that names a plan or another document, without a label such as "Plan:". Empty when it has none.
QString titleOf(const QString &markdown);

/// The sentences of one line, each with its closing mark.
QStringList sentences(const QString &line);

bool isQuestion(const QString &sentence);

} // namespace wai
