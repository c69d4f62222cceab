#pragma once

#include "recap/local/signs.h"

namespace wai::local {

/// A turn as the network reads it.
struct Reading {
    struct Line {
        QStringList words;
        /// What kind of line it is, such as "question".
        QStringList marks;
    };

    /// The prompt, and then the reply's sentences.
    QList<Line> lines;
    /// The turn's shape, which marks every line.
    QStringList marks;
};

Reading readingOf(const Excerpt &excerpt, const Signs &signs);

/// The log odds of a need, by the small neural network in `resources/network.txt`. It reads the sentences in their
/// order, so unlike the signs it can tell what a question follows. `tests/eval/network.py` is the same network.
double verdictOn(const Reading &reading);

} // namespace wai::local
