#include "store/session_format.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wai {
namespace {

// In the order of their enums. Files hold these names, so the enums can change.
const QStringList phases{u"fresh"_s, u"running"_s, u"ended"_s, u"stopped"_s, u"failed"_s};
const QStringList failures{u"login"_s, u"billing"_s, u"rate-limit"_s, u"server"_s, u"other"_s};
const QStringList holds{u"placeholder"_s, u"prompt"_s, u"written"_s, u"pinned"_s};
const QStringList sources{u"local"_s, u"api"_s, u"session"_s};
const QStringList kinds{u"turn"_s, u"edit"_s, u"failed-command"_s};

/// `fields` names each member once; `Writer` and `Reader` give that list its two meanings.
template <typename Io, typename D>
void dialogFields(Io &io, D &dialog)
{
    io(u"agent", dialog.agent);
    io(u"ask", dialog.ask.text);
    io(u"isProse", dialog.ask.isProse);
    io(u"since", dialog.since);
}

template <typename Io, typename H>
void happeningFields(Io &io, H &happening)
{
    io(u"kind", happening.kind, kinds);
    io(u"at", happening.at);
    io(u"text", happening.text);
}

template <typename Io, typename S>
void fields(Io &io, S &session)
{
    io(u"id", session.id);
    io(u"cwd", session.cwd);
    io(u"transcript", session.transcript);
    io(u"title", session.title);
    io(u"configDir", session.origin.configDir);
    io(u"pid", session.origin.pid);
    io(u"pidNamespace", session.origin.foreignNamespace);
    io(u"processStart", session.origin.startTime);
    io(u"ended", session.ended);
    io(u"closed", session.closed);
    io(u"muted", session.muted);
    io(u"updatedAt", session.updatedAt);
    io(u"lookedAt", session.lookedAt);
    io(u"statusStamp", session.statusStamp);

    io(u"goal", session.goal.text);
    io(u"goalHold", session.goal.hold, holds);
    io(u"drift", session.goal.drift);
    io(u"earlierGoals", session.goal.earlier);
    io(u"now", session.recap.now);
    io(u"next", session.recap.next);
    io(u"waiting", session.recap.waiting);
    io(u"source", session.source, sources);

    io(u"turn", session.turn.number);
    io(u"phase", session.turn.phase, phases);
    io(u"phaseSince", session.turn.since);
    io(u"turnStartedAt", session.turn.startedAt);
    io(u"promptId", session.turn.promptId);
    io(u"prompt", session.prompt);
    io(u"reply", session.turn.reply);
    io(u"labels", session.turn.labels);
    io(u"failure", session.turn.failure, failures);
    io(u"dismissed", session.turn.dismissed);
    io(u"agents", session.background.agents);
    io(u"shells", session.background.shells);
    io.list(u"dialogs", session.dialogs, [](auto &item, auto &dialog) { dialogFields(item, dialog); });
    io.list(u"history", session.history, [](auto &item, auto &happening) { happeningFields(item, happening); });
}

struct Writer {
    QJsonObject json;

    void operator()(QStringView key, const QString &value) { json[key] = value; }
    void operator()(QStringView key, const QStringList &value) { json[key] = QJsonArray::fromStringList(value); }
    void operator()(QStringView key, bool value) { json[key] = value; }
    void operator()(QStringView key, Time value) { json[key] = qint64(value.time_since_epoch().count()); }
    void operator()(QStringView key, std::integral auto value) { json[key] = qint64(value); }
    void operator()(QStringView key, auto value, const QStringList &names) { json[key] = names.value(int(value)); }

    template <typename T, typename Each>
    void list(QStringView key, const QList<T> &items, Each each)
    {
        QJsonArray array;
        for (const T &item : items) {
            Writer writer;
            each(writer, item);
            array.append(writer.json);
        }
        json[key] = array;
    }
};

struct Reader {
    const QJsonObject json;

    void operator()(QStringView key, QString &value) const { value = json[key].toString(); }
    void operator()(QStringView key, QStringList &value) const { value = json[key].toVariant().toStringList(); }
    void operator()(QStringView key, bool &value) const { value = json[key].toBool(); }
    void operator()(QStringView key, Time &value) const
    {
        value = Time(std::chrono::milliseconds(json[key].toInteger()));
    }

    template <std::integral Number>
    void operator()(QStringView key, Number &value) const
    {
        value = Number(json[key].toInteger());
    }

    template <typename Enum>
    void operator()(QStringView key, Enum &value, const QStringList &names) const
    {
        value = Enum(std::max<qsizetype>(0, names.indexOf(json[key].toString())));
    }

    template <typename T, typename Each>
    void list(QStringView key, QList<T> &items, Each each) const
    {
        for (const QJsonValue item : json[key].toArray()) {
            const Reader reader{item.toObject()};
            each(reader, items.emplace_back());
        }
    }
};

} // namespace

QByteArray encodeSession(const Session &session)
{
    Writer writer{{{u"version"_s, formatVersion}}};
    fields(writer, session);
    return QJsonDocument(writer.json).toJson(QJsonDocument::Compact) + '\n';
}

std::variant<Session, Unusable> decodeSession(const QByteArray &bytes)
{
    const Reader reader{QJsonDocument::fromJson(bytes).object()};
    const int version = reader.json[u"version"].toInt();
    if (version > formatVersion)
        return Unusable::Newer;
    if (version < 1 || reader.json[u"id"].toString().isEmpty() || !reader.json[u"goal"].isString())
        return Unusable::Damaged;
    Session session;
    fields(reader, session);
    return session;
}

} // namespace wai
