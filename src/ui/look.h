#pragma once

#include "ui/desk.h"

#include <QQmlEngine>

namespace wai {

/// The QML engine and the theme that every view shares, kept in step with the settings and the desktop.
class Look : public QObject {
    Q_OBJECT

public:
    explicit Look(const Desk &desk);

    QQmlEngine *engine() { return &m_engine; }
    /// A new item from `qml/<name>.qml`, with the theme set.
    QObject *create(const QString &name);
    int radius() const { return m_theme->property("radius").toInt(); }
    bool isComposited() const { return m_desk.windows.scene().composited; }

signals:
    void changed();

private:
    void update();

    const Desk &m_desk;
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_theme;
    QVariantMap m_values;
};

/// Sets a QML item's properties.
void assign(QObject *item, const QVariantMap &properties);

} // namespace wai
