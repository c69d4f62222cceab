#include "ui/qml_items.h"

#include "text/literals.h"

#include <QCoreApplication>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(WhereAmIPlugin)

namespace wai {

QmlItems::QmlItems(Theme &theme) : m_theme(theme)
{
    m_engine.addImportPath(u"qrc:/qml"_s);
}

QQuickItem *QmlItems::create(const QString &name, QObject &model)
{
    QQmlComponent component(&m_engine, QUrl(u"qrc:/qml/WhereAmI/%1.qml"_s.arg(name)));
    const QVariantMap properties{{u"theme"_s, QVariant::fromValue(&m_theme)},
                                 {u"model"_s, QVariant::fromValue(&model)}};
    // Qt 6.4 crashes when a component that did not load is given properties.
    auto *item =
        component.isReady() ? qobject_cast<QQuickItem *>(component.createWithInitialProperties(properties)) : nullptr;
    if (!item) {
        qCritical().noquote() << QCoreApplication::translate("QmlItems",
                                                             "Qt Quick's QML modules are missing or broken:")
                              << component.errorString();
        std::_Exit(1);
    }
    return item;
}

void QmlItems::tidyAfter(const QQuickWindow &window)
{
    constexpr int framesBetween = 16;
    m_framesLeft = 0;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &m_engine, [this] {
        if (m_framesLeft-- > 0)
            return;
        m_framesLeft = framesBetween;
        m_engine.collectGarbage();
    });
}

} // namespace wai
