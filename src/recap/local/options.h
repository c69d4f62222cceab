#pragma once

#include "recap/local/sentence.h"

namespace wai::local {

/// The list that follows a sentence at once.
QStringList optionsAfter(const QList<Sentence> &reply, qsizetype at);
/// The numbered paragraphs, or else the list, that end right before a sentence.
QStringList optionsBefore(const QList<Sentence> &reply, qsizetype at);
/// The options that a reply ends on, as a question.
QString lastMenu(const QList<Sentence> &reply);

/// On one line, each cut to its share of it.
QString listed(QStringList options);

} // namespace wai::local
