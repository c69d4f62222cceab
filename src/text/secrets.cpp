// Finds secrets by their shapes. Every repeat in a pattern is possessive, bounded or ends a match, which keeps the time
// linear.

#include "text/redact.h"

#include "text/pattern.h"

#include <optional>

namespace wai {
namespace {

using Match = QRegularExpressionMatch;

struct Rule {
    /// Matches the secret alone: `\K` drops what leads up to it.
    QRegularExpression pattern;
    /// Says no to a match that only looks like one.
    bool (*holds)(const Match &) = nullptr;
    /// A short pattern that every match holds. A long one is neither compiled nor tried on a text without it.
    std::optional<QRegularExpression> cue;
};

Pattern anyCase(const QString &pattern)
{
    return Pattern(pattern, Pattern::CaseInsensitiveOption);
}

bool matches(const Pattern &pattern, const QString &text)
{
    return pattern.match(text).hasMatch();
}

/// False for what only stands for a secret, such as a variable, and for a switch's value.
bool isLiteral(const Match &match)
{
    static const Pattern standIn =
        anyCase(uR"(^(?:true|false|null|none|nil|undefined|<[\w -]++>|\*++|\[redacted\].*)$)"_s);
    static const Pattern variable(uR"(^\$(?:[A-Z_][A-Z_\d]*+|[a-z_]++|\{\w++\}|\{?[({].*)$)"_s);
    return !matches(standIn, match.captured()) &&
           (match.captured(u"quote") == u"'" || !matches(variable, match.captured()));
}

bool namesASecret(const Match &match)
{
    static const Pattern takesNoValue = anyCase(uR"(^--?(?:no|without|ask|prompt|skip)-[a-z]++$)"_s);
    // "Key" also names what indexes, sorts or is pressed.
    static const Pattern harmless = anyCase(
        uR"((?:^|[-_.])(?:primary|foreign|sort|cache|partition|hash|range|index|unique|lookup|group|row|object|routing)"
        uR"(|idempotency|dedup|public|short|hot|map|dict)[-_]key|^-*+key$)"_s);
    static const Pattern generated(uR"(^(?=.*(?:\d|[a-z][A-Z].*[a-z][A-Z]))(?!.*\.\w{2,4}$)\S{10})"_s);
    const QString name = match.captured(u"name");
    return !matches(takesNoValue, name) && (!matches(harmless, name) || matches(generated, match.captured().left(200)));
}

bool isAssignedSecret(const Match &match)
{
    // In a shell, "TOKEN= make" runs make with an empty token.
    static const Pattern emptyVariable(uR"(^[A-Z_]++= [a-z./]{1,7}$)"_s);
    const QString whole = match.captured(u"name") + match.captured(u"sign") + match.captured().left(10);
    return namesASecret(match) && isLiteral(match) &&
           (!match.captured(u"quote").isEmpty() || !matches(emptyVariable, whole));
}

/// After a colon there may be a sentence. A password can be any word, so only the commonest ones start one there.
bool isSecretAfterColon(const Match &match)
{
    static const Pattern sentence = anyCase(
        uR"(^(?:(?:token|secret|credentials?|):\p{L}{1,11}+|[a-z ]++:(?:an?|the|it|its|is|this|that|these|i|we|you|they|my)"
        uR"(|our|your|no|not|only|all|some|if|when|why|how|what|which|can|should|must|do|does|please|use|make|add|fix|users?)) \p{L})"_s);
    const bool isProse =
        match.captured(u"quote").isEmpty() &&
        matches(sentence, match.captured(u"name") + u':' + match.captured().left(20) + match.captured(u"after"));
    return !isProse && isAssignedSecret(match);
}

/// True for a quote that opens no value, but closes the string around the name, as in: grep "password=" src
bool closesAString(const QString &text, const Match &match)
{
    const QString quote = match.captured(u"quote");
    const qsizetype at = match.capturedStart(u"quote");
    if (quote.isEmpty() || !u" &|;)"_s.contains(match.capturedView().front()))
        return false;
    const qsizetype from = std::max<qsizetype>(0, at - 300);
    const QStringView before = QStringView(text).sliced(from, at - from);
    return before.sliced(before.lastIndexOf(u'\n') + 1).count(quote) % 2 == 1;
}

QList<Rule> rules()
{
    const QString secretWord =
        uR"((?:pass(?:word|wd|phrase)|secret(?:value)?|token|credentials?|(?:api|access|private|secret)[-_. ]?keys?)"
        uR"(|[-_](?:key|pass|pwd|pw|auth)|(?<![a-z])(?:pass|pwd)(?==))(?![a-z])\d{0,3}+(?:[-_](?!file|path|dir|stdin)\w{1,30}+)?)"_s;
    const QString name = uR"((?<![\w-])(?<name>[\w-]{0,60}?)"_s + secretWord + u')';
    const auto quoted = [](const QString &open, const QString &inside) {
        return u"(?<quote>"_s + open + uR"()\K)"_s + inside;
    };
    // An unquoted value ends before the next command or field, and leaves a sentence its last mark.
    const QString bare = uR"((?<quote>)\K(?!\$\()(?:(?!&&|\|\||[?.,;)]++(?:[\s"'`]|$)|;[\w ]{1,30}+=|;(?:\./|\w++ ))"
                         uR"(|(?<=[^\s=]{8})[;|>](?:[./~]|[a-z]++(?:\s|$)))[^\s"'`])++)"_s;
    const QString after = uR"((?=(?<after>.{0,3})))"_s;
    const QString value = u"(?|"_s + quoted(uR"(\\")"_s, uR"((?:[^"\\\n]++|\\[^"])++)"_s) + u'|' +
                          quoted(u"\""_s, uR"((?!\$\()(?:[^"\\\n]++|\\.)++)"_s) + u'|' +
                          quoted(u"'"_s, uR"([^'\n]++)"_s) + u'|' + quoted(u"`"_s, uR"([^`\n]++)"_s) + u'|' + bare +
                          u')' + after;
    const QString afterName = uR"(\\?["'*`]{0,2}+\]? {0,40}+)"_s;
    // The options of a program end at the next command.
    const QString sameCommand = uR"((?>"[^"\n]{0,999}+"|'[^'\n]{0,999}+'|&(?!&)|[^\s&|;"']{1,999}+|[ "']){0,100}?)"_s;
    const Pattern assigns = anyCase(secretWord + uR"([^=\n]{0,90}+=)"_s);
    const Pattern hasPasswordOption(u" -p"_s);
    const Pattern names = anyCase(secretWord);
    return {
        {Pattern(uR"(-----BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY[A-Z ]{0,10}-----(?!["'`] ++[^+\\\s]))"
                 uR"((?s:.*?)(?:-----END [A-Z0-9 ]{1,60}-----|\z))"_s)},
        {Pattern(uR"((?<!\w)(?<!\w-)(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|xapp-|pypi-)"
                 uR"(|whsec_|dop_v1_|shpat_|AIza|ya29\.|SG\.)[\w-]{16,}+(?:\.[\w-]{16,}+)?)"_s)},
        {Pattern(uR"(\b(?:(?:npm|hf|gsk)_[A-Za-z0-9]{30,}+|(?:AKIA|ASIA)[A-Z0-9]{16}\b))"_s)},
        {Pattern(uR"((?<![\w-])eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*+)"_s)},
        {Pattern(uR"((?:hooks\.slack\.com/services|discord\.com/api/webhooks)/\K[\w/-]++)"_s)},
        // In a URL: a password, which may hold a slash unless it looks like a port; a token as the user; a parameter.
        {Pattern(uR"(://[^\s/:@]*+:\K(?:[^\s/]+(?=@)|(?!\d++[/?#])[^\s@"']{1,200}+(?=@)))"_s)},
        {Pattern(uR"(://\K[\w-]{20,}+(?=@))"_s)},
        {anyCase(uR"([?&](?:key|sig|signature|x-amz-signature|auth|pw|code(?==[\w.-]{16}))=\K[^\s&#"'`]{8,}+)"_s)},
        {anyCase(u"[?&]"_s + name + uR"(=\K[^\s&"'`]++(?=&))"_s), isAssignedSecret, assigns},
        {Pattern(uR"(\bcurl\b)"_s + sameCommand + uR"( (?:-u|--user)[ =]?["']?[^\s:]{0,100}+:\K[^\s"']++)"_s), nullptr,
         Pattern(u" --?u"_s)},
        {Pattern(uR"(\b(?:mysql\w{0,10}+|mariadb)\b)"_s + sameCommand + u" -p"_s + value), nullptr, hasPasswordOption},
        {Pattern(uR"(\b(?:sshpass|docker login)\b)"_s + sameCommand + u" -p ?"_s + value), nullptr, hasPasswordOption},
        {anyCase(
             uR"(\bauthorization\\?["']?\s{0,3}[:=]\s{0,3}\\?["']?(?<name>(?:bearer|basic|token|digest|(?:api-?)?key|bot) {1,3})?+)"_s +
             bare + after),
         [](const Match &match) {
             return match.captured(u"name").isEmpty() ? isSecretAfterColon(match) : isLiteral(match);
         },
         anyCase(u"authorization"_s)},
        {anyCase(uR"(\bcookie: {0,3}\K[\w.-]{1,100}+=[^\s"'`]*+(?:(?<=;) [\w.-]{1,100}+=[^\s"'`]*+)*+)"_s)},
        {anyCase(uR"(\bbearer {1,3}\K(?=[\w.~+/=-]{0,40}\d)[\w.~+/=-]{12,}+)"_s)},
        {anyCase(u'<' + name + uR"(>\K[^<\n]{1,999}+(?=</))"_s), isAssignedSecret, names},
        // With an equals sign, after a type if there is one.
        {anyCase(name + u"(?<sign>"_s + afterName +
                 uR"((?:: ?[\w\[\]<>&|?.]{1,30}+ )?(?::?=>?+(?!=))(?:\*\*)?+(?: {1,40}+(?![-&|;]))?+))"_s + value),
         isAssignedSecret, assigns},
        {anyCase(name + afterName + uR"(:(?![:/=])(?:\*\*)?+ {0,40}+(?![\w\[\]<>&|?.]{1,30}+ = ))"_s + value),
         isSecretAfterColon, anyCase(secretWord + afterName + u":(?![:/=])"_s)},
        // As an option's argument, or after a word that sets it.
        {anyCase(uR"((?:(?=-)|(?<=[txv] )(?<=\bset |\bsetx |\bsetenv |\benv )(?=[a-z\d]{0,30}+_)))"_s + name +
                 uR"( {1,3}(?![-=:<>&|;]))"_s + value),
         isAssignedSecret, names},
        {Pattern(
             uR"(\b(?:PASSWORD {1,3}(?=\\?["'])|(?i:with (?:encrypted )?password|identified (?:with \w{1,40}+ )?by) {1,3}(?=')))"_s +
             value),
         nullptr, anyCase(u"password |identified "_s)},
        {anyCase(uR"(\b(?:password|passphrase|token|api key) is ["'`]?+(?=\S{0,40}\d)(?=\S{6}))"_s + bare), nullptr,
         names},
    };
}

QList<Rule> asMachineCode(QList<Rule> rules)
{
    for (Rule &rule : rules) {
        rule.pattern = Pattern::compiled(rule.pattern);
        if (rule.cue)
            rule.cue = Pattern::compiled(*rule.cue);
    }
    return rules;
}

const QList<Rule> &rulesFor(const QString &text)
{
    // Longer than any that the forwarder passes on.
    constexpr qsizetype longText = 32 << 10;
    static const QList<Rule> interpreted = rules();
    if (text.size() < longText)
        return interpreted;
    static const QList<Rule> compiled = asMachineCode(interpreted);
    return compiled;
}

} // namespace

QString redact(const QString &text)
{
    QString result = text.isValidUtf16() ? text : QString::fromUtf8(text.toUtf8());
    for (const Rule &rule : rulesFor(text)) {
        const auto find = [&](const QRegularExpression &pattern, qsizetype at) {
            return pattern.match(result, at, Pattern::NormalMatch, Pattern::DontCheckSubjectStringMatchOption);
        };
        if (rule.cue && !find(*rule.cue, 0).hasMatch())
            continue;
        QString kept;
        qsizetype from = 0;
        qsizetype next = 0;
        for (Match match = find(rule.pattern, 0); match.hasMatch(); match = find(rule.pattern, next)) {
            // What follows a closing quote is not used up, and can hold a secret of its own.
            const bool isNoValue = closesAString(result, match);
            next = isNoValue ? match.capturedStart() : match.capturedEnd();
            if (isNoValue || (rule.holds && !rule.holds(match)))
                continue;
            kept += QStringView(result).sliced(from, match.capturedStart() - from);
            kept += u"[redacted]";
            from = match.capturedEnd();
        }
        if (from > 0)
            result = kept + result.sliced(from);
    }
    return result;
}

} // namespace wai
