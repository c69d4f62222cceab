#include "store/options.h"

#include "store/folder_list.h"
#include "text/redact.h"

#include <QCoreApplication>
#include <QUrl>

namespace wai {
namespace {

constexpr qsizetype longestText = 300;

struct Options {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

bool isBaseUrl(const QString &text)
{
    const QUrl url(text, QUrl::StrictMode);
    // A password in the URL would put a secret into the settings file.
    return url.isValid() && (url.scheme() == u"https" || url.scheme() == u"http") && !url.host().isEmpty() &&
           url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment();
}

QString lettersOf(const QString &name)
{
    static const Pattern others(uR"([\W_])"_s);
    return name.toLower().remove(others);
}

/// The fewest letters to add, drop or change.
qsizetype distance(const QString &one, const QString &other)
{
    QList<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 1; at < row.size(); ++at)
            diagonal = std::exchange(
                row[at], std::min({row[at] + 1, row[at - 1] + 1, diagonal + (letter == other[at - 1] ? 0 : 1)}));
    }
    return row.last();
}

} // namespace

std::optional<QString> Option::accept(const QString &value) const
{
    const QString text = value.trimmed();
    const QString lower = text.toLower();
    const auto when = [](bool allowed, const QString &stored) {
        return allowed ? std::optional(stored) : std::nullopt;
    };
    if (withoutControls(text) != text || text.contains(u'\n'))
        return std::nullopt;
    switch (type) {
    case Type::Text:
        return when(text.size() <= longestText, text);
    case Type::Word:
        return when(!text.isEmpty() && text.size() <= longestText, lower == QLatin1String(fallback) ? lower : text);
    case Type::Choice:
        return when(choiceList().contains(lower), lower);
    case Type::Number: {
        bool whole = false;
        const int number = text.toInt(&whole);
        return when(whole && number >= least && number <= most, QString::number(number));
    }
    case Type::Switch: {
        const bool on = QStringList{u"true"_s, u"on"_s, u"yes"_s, u"1"_s}.contains(lower);
        return when(on || QStringList{u"false"_s, u"off"_s, u"no"_s, u"0"_s}.contains(lower),
                    on ? u"true"_s : u"false"_s);
    }
    case Type::Url:
        return when(text.isEmpty() || isBaseUrl(text), text);
    case Type::Folders: {
        const QStringList folders = folder_list::split(text);
        return when(std::all_of(folders.begin(), folders.end(), folder_list::isFolder), folders.join(u':'));
    }
    case Type::Names: {
        static const Pattern between(u"[ ,;:]+"_s);
        QStringList names = lower.split(between, Qt::SkipEmptyParts);
        names.removeDuplicates();
        return when(text.size() <= longestText, names.join(u','));
    }
    }
    return std::nullopt;
}

QString Option::allowed() const
{
    switch (type) {
    case Type::Text:
        return Options::tr("one line of at most %1 characters").arg(longestText);
    case Type::Word:
        return Options::tr("a name, such as %1").arg(QLatin1String(fallback));
    case Type::Choice:
        return Options::tr("one of %1").arg(choiceList().join(u", "));
    case Type::Number:
        return Options::tr("a whole number from %1 to %2").arg(least).arg(most);
    case Type::Switch:
        return Options::tr("true or false");
    case Type::Url:
        return Options::tr("empty, or an http or https URL without a password or query");
    case Type::Folders:
        return Options::tr("absolute folders, separated by colons");
    case Type::Names:
        return Options::tr("names, separated by commas");
    }
    return {};
}

const QList<const Option *> &option::all()
{
    static const QList<const Option *> options{
        &provider,    &model,          &modelFor,      &baseUrl,      &keyUrl,         &allowPlainHttp,
        &timeout,     &callsPerHour,   &midTurnRecaps, &clipLength,   &toolLog,        &language,
        &tone,        &showUnattended, &showBand,      &alwaysShow,   &reserveSpace,   &inlineBand,
        &theme,       &opacity,        &fontSize,      &notify,       &notifySound,    &notifyAfter,
        &remindAfter, &remember,       &keepDays,      &keepSessions, &privateFolders, &terminal};
    return options;
}

const Option *option::named(const QString &name)
{
    const QString key = lettersOf(name);
    const auto found =
        std::find_if(all().begin(), all().end(), [&](const Option *one) { return lettersOf(one->name()) == key; });
    return found == all().end() ? nullptr : *found;
}

bool option::isProtection(const Option &option)
{
    return QList{&provider, &baseUrl, &remember, &keepDays, &keepSessions, &privateFolders}.contains(&option);
}

const Option *option::protectionLike(const QString &name)
{
    const QString typed = lettersOf(name.left(100));
    for (const Option *one : all()) {
        if (isProtection(*one) &&
            (distance(typed, lettersOf(one->name())) <= 2 || typed.contains(lettersOf(one->name()))))
            return one;
    }
    if (typed.contains(u"priva") || typed.startsWith(u"exclude") || typed.startsWith(u"ignore"))
        return &privateFolders;
    return typed.startsWith(u"keep") || typed.contains(u"retention") ? &keepDays : nullptr;
}

} // namespace wai
