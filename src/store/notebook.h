#pragma once

#include "store/file_writer.h"

#include <QJsonObject>

namespace wai {

/// What the app notes for itself between runs, such as where a band was dragged. Never conversation text.
class Notebook {
public:
    Notebook(const QString &stateDir, FileWriter &writer);

    QJsonValue value(QStringView key) const { return m_notes[key]; }
    void set(QStringView key, const QJsonValue &value);

private:
    QString m_path;
    FileWriter &m_writer;
    QJsonObject m_notes;
};

} // namespace wai
