#include "app/memory.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace wai {
namespace {

constexpr qsizetype longestList = 500;

QString hashOf(const QString &id)
{
    return QString::fromLatin1(QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(16));
}

} // namespace

Memory::Memory(Sessions &sessions, Archive &archive, Notebook &notebook, const Settings &settings)
    : m_sessions(sessions), m_archive(archive), m_notebook(notebook), m_settings(settings),
      m_configDirs(notebook.value(u"configDirs").toVariant().toStringList()),
      m_private(notebook.value(u"privateSessions").toVariant().toStringList())
{
    connect(&sessions, &Sessions::changed, this, &Memory::save);
    connect(&settings, &Settings::changed, this, [this] {
        for (const Session *session : m_sessions.all()) {
            if (m_settings.isPrivate(session->cwd))
                m_sessions.apply(session->id, MadePrivate{});
        }
        m_archive.prune(m_sessions.now());
    });
    archive.load();
    for (const QString &problem : archive.problems())
        qWarning().noquote() << problem;
    archive.prune(sessions.now());
}

void Memory::save(const Session &session)
{
    note(u"configDirs", m_configDirs, session.origin.configDir);
    if (session.isPrivate)
        note(u"privateSessions", m_private, hashOf(session.id));
    else if (!m_private.isEmpty() && m_private.contains(hashOf(session.id)))
        return m_sessions.apply(session.id, MadePrivate{});
    if (m_forgottenAt.value(session.id, -1) != session.revision)
        m_archive.save(session);
    if (session.ended) {
        m_forgottenAt.remove(session.id);
        m_archive.prune(m_sessions.now());
    }
}

void Memory::note(QStringView key, QStringList &list, const QString &item)
{
    if (item.isEmpty() || list.contains(item))
        return;
    list = (QStringList{item} + list).mid(0, longestList);
    m_notebook.set(key, QJsonArray::fromStringList(list));
}

QString Memory::forget(const QString &id)
{
    for (const Session *session : m_sessions.all()) {
        if (id.isEmpty() || session->id == id)
            m_forgottenAt.insert(session->id, session->revision);
    }
    return m_archive.forget(id);
}

} // namespace wai
