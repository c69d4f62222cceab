#pragma once

#include "recap/local/sentence.h"

namespace wai::local {

constexpr int paragraphsOfClosing = 3;

/// What led up to a reply.
struct Work {
    /// The user's latest words.
    QString request;
    bool hasEdits = false;
};

/// What the end of a reply leaves to the user.
struct Closing {
    /// What the work cannot go on without.
    QString request;
    /// What the agent could do as well, by its last question.
    QString offer;

    /// The request follows an obstacle, or is put as an order in the last paragraph.
    bool isPlain = false;
    /// It asks leave for what cannot be undone, which nothing else in the turn can outweigh.
    bool isGrave = false;
    /// Its question as it would read if it were the other of the two. Empty where it could not be.
    QString asRequest;
    QString asOffer;
    /// The options that it ends on, as a question.
    QString menu;
};

/// `hasWorked` tells a reply that reports on changes from one that only proposes them.
Closing closingOf(const QList<Sentence> &reply, bool hasWorked);

/// True when a reply holds no more than greetings and an invitation to make a request.
bool onlyInvites(const QList<Sentence> &reply);

/// Where the last `count` paragraphs begin. A list belongs to the paragraph before it.
qsizetype lastParagraphs(const QList<Sentence> &reply, int count);

} // namespace wai::local
