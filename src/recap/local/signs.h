#pragma once

#include "recap/local/closing.h"

#include <QHash>

namespace wai::local {

/// What can be seen of how a turn ended, by name, each with its strength. A name is a part of the turn and up to three
/// of its words, such as "question which one", or something that the rules have found.
using Signs = QHash<QString, double>;

Signs signsOf(const QList<Sentence> &reply, const Closing &closing, const Work &work);

/// The signs that one sentence would give as the request.
Signs signsOfRequest(const QString &sentence);

} // namespace wai::local
