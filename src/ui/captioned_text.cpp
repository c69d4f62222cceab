#include "ui/captioned_text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wai {

CaptionedText::CaptionedText()
{
    for (const auto signal :
         {&CaptionedText::captionChanged, &CaptionedText::valueChanged, &CaptionedText::looksChanged})
        connect(this, signal, this, &CaptionedText::measure);
    connect(this, &QQuickItem::visibleChanged, this, &CaptionedText::measure);
}

void CaptionedText::setTheme(Theme *theme)
{
    m_theme = theme;
    if (theme)
        connect(theme, &Theme::changed, this, &CaptionedText::measure);
    emit themeChanged();
    measure();
}

void CaptionedText::componentComplete()
{
    QQuickPaintedItem::componentComplete();
    measure();
}

QFont CaptionedText::font(bool isStrong) const
{
    QFont font(m_theme->fontFamily());
    font.setPixelSize(m_theme->fontSize());
    font.setWeight(isStrong ? QFont::DemiBold : QFont::Normal);
    return font;
}

void CaptionedText::measure()
{
    if (!m_theme || m_theme->fontSize() <= 0 || !isComponentComplete())
        return;
    const auto widthOf = [this](const QString &text, bool isStrong) {
        return QFontMetricsF(font(isStrong)).horizontalAdvance(text);
    };
    m_valueStart = m_caption.isEmpty() ? 0 : qCeil(widthOf(m_caption, m_isCaptionStrong) + gap());
    setImplicitSize(isVisible() ? m_valueStart + qCeil(widthOf(m_value, m_isValueStrong)) : 0, m_theme->lineHeight());
    update();
}

void CaptionedText::paint(QPainter *painter)
{
    const auto draw = [&](double x, double room, const QString &text, const QColor &colour, bool isStrong) {
        const QFontMetricsF metrics(font(isStrong));
        painter->setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
        painter->setFont(font(isStrong));
        painter->setPen(colour);
        // On the same baseline as a `Label` beside it.
        painter->drawText(QPointF(x, qFloor((height() - metrics.height()) / 2) + metrics.ascent()),
                          metrics.elidedText(text, m_keepsEnd ? Qt::ElideMiddle : Qt::ElideRight, room));
    };
    // A long caption, such as a project's name, leaves the value up to half of the room.
    const double forValue = std::min(implicitWidth() - m_valueStart, width() / 2);
    const int valueStart = std::min(m_valueStart, qFloor(width() - forValue));
    draw(0, valueStart - (valueStart < m_valueStart ? gap() : 0), m_caption, m_captionColour, m_isCaptionStrong);
    draw(valueStart, width() - valueStart, m_value, m_valueColour, m_isValueStrong);
}

} // namespace wai
