// list-signs: for each turn on standard input, a JSON object on a line, prints the signs that the app would weigh,
// what its network would read, and the verdict of the network that it was built with.

#include "recap/local/network.h"
#include "recap/local/topic.h"
#include "text/foreign_json.h"
#include "text/json.h"
#include "text/redact.h"

#include <iostream>

int main()
try {
    using namespace wai;
    using namespace wai::local;
    for (std::string line; std::getline(std::cin, line);) {
        const ForeignJson turn = ForeignJson::parse(line);
        const QList<Sentence> reply = withoutTables(sentencesOf(sanitize(turn["reply"].text())));
        const Work work{requestIn(sanitize(turn["user"].text()), {}).words, !turn["edited"].items().isEmpty()};
        const Excerpt excerpt = excerptOf(reply, work.request);
        const Signs signs = signsOf(reply, excerpt, closingOf(reply, work.hasEdits), work);
        Json named = Json::object();
        for (auto sign = signs.begin(); sign != signs.end(); ++sign)
            named[sign.key().toStdString()] = sign.value();
        const Reading reading = readingOf(excerpt, signs);
        Json lines = Json::array();
        for (const auto &[words, marks] : reading.lines)
            lines.push_back({{"words", words}, {"marks", marks}});
        const Json all{{"signs", named}, {"lines", lines}, {"marks", reading.marks}, {"verdict", verdictOn(reading)}};
        std::cout << toBytes(all).toStdString() << '\n';
    }
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
