#pragma once

#include "recap/local/closing.h"
#include "recap/local/excerpt.h"

#include <QHash>

namespace wai::local {

/// What can be seen of how a turn ended, by name, each with its strength. A name is a part of the turn and up to three
/// of its words in English, such as "question which one", or something of the turn's shape.
using Signs = QHash<QString, double>;

Signs signsOf(const QList<Sentence> &reply, const Excerpt &excerpt, const Closing &closing, const Work &work);

/// Those that come from the words of a reply's later part.
Signs signsOfEnding(const QList<Excerpt::Line> &lines);

} // namespace wai::local
