#include "store/notebook.h"

#include "store/session_format.h"

#include <QFile>
#include <QJsonDocument>

namespace wai {

Notebook::Notebook(const QString &stateDir, FileWriter &writer) : m_path(stateDir + u"/app.json"_s), m_writer(writer)
{
    if (QFile file(m_path); file.open(QIODevice::ReadOnly))
        m_notes = QJsonDocument::fromJson(file.readAll()).object();
    if (!m_notes.contains(u"version"))
        m_notes[u"version"] = formatVersion;
}

void Notebook::set(QStringView key, const QJsonValue &value)
{
    if (m_notes.value(key) == value)
        return;
    m_notes[key] = value;
    if (m_notes.value(u"version").toInt() <= formatVersion)
        m_writer.write(m_path, [notes = m_notes] { return QJsonDocument(notes).toJson(); });
}

} // namespace wai
