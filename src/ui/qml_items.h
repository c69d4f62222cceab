#pragma once

#include "ui/theme.h"

#include <QQmlEngine>
#include <QQuickItem>

namespace wai {

/// Makes the items of the app's QML module, all with one engine and one theme.
class QmlItems {
public:
    explicit QmlItems(Theme &theme);

    /// A new item from `qml/<name>.qml` that shows `model`, which must outlive it.
    QQuickItem *create(const QString &name, QObject &model);
    /// Collects QML's garbage after that window's first frame, and then after every few. The engine would let more than
    /// a megabyte pile up, and a timer would be a wake-up.
    void tidyAfter(const QQuickWindow &window);
    const Theme &theme() const { return m_theme; }

private:
    Theme &m_theme;
    QQmlEngine m_engine;
    int m_framesLeft = 0;
};

} // namespace wai
