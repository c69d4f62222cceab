// list-signs: for each turn on standard input, a JSON object on a line, prints the signs that the app would weigh.

#include "recap/local/signs.h"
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
        const Signs signs = signsOf(reply, excerptOf(reply, work.request), closingOf(reply, work.hasEdits), work);
        Json named = Json::object();
        for (auto sign = signs.begin(); sign != signs.end(); ++sign)
            named[sign.key().toStdString()] = sign.value();
        std::cout << toBytes(named).toStdString() << '\n';
    }
    return 0;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
