#include "ui/look.h"

#include <QFont>
#include <QGuiApplication>
#include <QQmlComponent>

namespace wai {
namespace {

QObject *instantiate(QQmlEngine &engine, const QString &name, const QVariantMap &properties)
{
    QQmlComponent component(&engine, QUrl(u"qrc:/qml/%1.qml"_s.arg(name)));
    QObject *object = component.createWithInitialProperties(properties);
    if (!object) {
        qCritical().noquote() << Look::tr("Qt Quick's QML modules are missing or broken:") << component.errorString();
        std::_Exit(1);
    }
    return object;
}

} // namespace

Look::Look(const Desk &desk) : m_desk(desk), m_theme(instantiate(m_engine, u"Theme"_s, {}))
{
    connect(&desk.settings, &Settings::changed, this, &Look::update);
    connect(&desk.desktop, &DesktopSignals::changed, this, &Look::update);
    connect(&desk.windows, &WindowSystem::changed, this, &Look::update);
    update();
}

QObject *Look::create(const QString &name)
{
    return instantiate(m_engine, name, {{u"theme"_s, QVariant::fromValue(m_theme.get())}});
}

void Look::update()
{
    const Settings &settings = m_desk.settings;
    const QString theme = settings.text(option::theme);
    const QVariantMap values{{u"dark"_s, theme == u"auto" ? !m_desk.desktop.prefersLight() : theme == u"dark"},
                             {u"fontSize"_s, settings.number(option::fontSize)},
                             {u"fontFamily"_s, QGuiApplication::font().family()},
                             {u"opacity"_s, isComposited() ? settings.number(option::opacity) / 100.0 : 1.0}};
    if (std::exchange(m_values, values) == values)
        return;
    assign(m_theme.get(), values);
    emit changed();
}

void assign(QObject *item, const QVariantMap &properties)
{
    for (auto property = properties.begin(); property != properties.end(); ++property)
        item->setProperty(property.key().toLatin1().constData(), property.value());
}

} // namespace wai
