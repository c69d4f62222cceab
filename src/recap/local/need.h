#pragma once

#include "recap/local/closing.h"

namespace wai::local {

/// The rules' reading of a reply's end, corrected by the weights and the network. The same question can close
/// finished work or stand before the work that was asked for, and only the whole turn tells which.
Closing weighedClosingOf(const QList<Sentence> &reply, const Work &work);

} // namespace wai::local
