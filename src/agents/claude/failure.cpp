#include "agents/claude/failure.h"

#include "text/clip.h"
#include "text/foreign_json.h"
#include "text/pattern.h"
#include "text/redact.h"

#include <QHash>

namespace wai::claude {

TurnFailed readFailure(const QString &error, const QString &message)
{
    static const QHash<QString, Failure> known{{u"authentication_failed"_s, Failure::Login},
                                               {u"cloud_credential_error"_s, Failure::CloudLogin},
                                               {u"oauth_org_not_allowed"_s, Failure::Organisation},
                                               {u"account_on_hold"_s, Failure::AccountOnHold},
                                               {u"verification_required"_s, Failure::Verification},
                                               {u"billing_error"_s, Failure::Billing},
                                               {u"rate_limit"_s, Failure::RateLimit},
                                               {u"overloaded"_s, Failure::Server},
                                               {u"server_error"_s, Failure::Server},
                                               {u"model_not_found"_s, Failure::NoSuchModel},
                                               {u"invalid_request"_s, Failure::Rejected},
                                               {u"max_output_tokens"_s, Failure::OutputLimit}};
    static const Pattern reset(uR"(\bresets (?:at )?([^·\n]*\d[^·\n]*))"_s);
    const Failure failure = known.value(error, Failure::Other);
    if (failure == Failure::Rejected && message.contains(u"prompt is too long", Qt::CaseInsensitive))
        return {Failure::ContextFull};
    return {failure,
            failure == Failure::RateLimit ? cut(reset.match(sanitize(head(message, 500))).captured(1), 40) : QString()};
}

std::optional<LimitWaitChanged> readLimitWait(const QByteArray &transcriptEnd)
{
    // The words differ between versions.
    static const Pattern subject(u"continu\\w+ automatically|automatic continu"_s, Pattern::CaseInsensitiveOption);
    QByteArrayList lines = transcriptEnd.split('\n');
    while (!lines.isEmpty()) {
        const ForeignJson row = ForeignJson::parse(lines.takeLast());
        if (row["isApiErrorMessage"].flag())
            break;
        const QRegularExpressionMatch notice = subject.match(row["content"].text());
        if (row["type"].text() == u"system" && notice.hasMatch())
            return LimitWaitChanged{.goesOn = row["content"].text().contains(u"automatically at")};
    }
    return std::nullopt;
}

} // namespace wai::claude
