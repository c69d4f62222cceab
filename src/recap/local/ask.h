#pragma once

#include "recap/local/sentence.h"

namespace wai::local {

/// What a question wants of the user, least pressing first.
enum class QuestionKind { Nothing, Offer, Afterthought, Request, Choice };

/// Where a reply leaves the work, which decides whether an offer at its end waits for an answer.
enum class Ground { Worked, Answered, Proposed, Blocked };

Ground groundOf(const QList<Sentence> &reply, bool hasWorked);

/// `options` are the items of a list that follows the question.
QuestionKind kindOf(QString question, const QStringList &options, Ground ground);

} // namespace wai::local
