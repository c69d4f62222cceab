#include "ui/captioned_text.h"

#include <QFontMetricsF>
#include <QPainter>

namespace wai {

CaptionedText::CaptionedText()
{
    for (const auto signal :
         {&CaptionedText::captionChanged, &CaptionedText::valueChanged, &CaptionedText::looksChanged})
        connect(this, signal, this, &CaptionedText::measure);
    connect(this, &DrawnItem::themeChanged, this, &CaptionedText::measure);
    connect(this, &QQuickItem::visibleChanged, this, &CaptionedText::measure);
}

void CaptionedText::componentComplete()
{
    DrawnItem::componentComplete();
    measure();
}

QFont CaptionedText::font(bool isStrong) const
{
    QFont font(theme()->fontFamily());
    font.setPixelSize(theme()->fontSize() - (m_isSmall ? 1 : 0));
    font.setWeight(isStrong ? QFont::DemiBold : QFont::Normal);
    return font;
}

void CaptionedText::measure()
{
    if (!theme() || theme()->fontSize() <= 0 || !isComponentComplete())
        return;
    const auto widthOf = [this](const QString &text, bool isStrong) {
        return QFontMetricsF(font(isStrong)).horizontalAdvance(text);
    };
    m_valueStart = m_caption.isEmpty() ? 0 : qCeil(widthOf(m_caption, m_isCaptionStrong) + gap());
    setImplicitSize(isVisible() ? m_valueStart + qCeil(widthOf(m_value, m_isValueStrong)) : 0, theme()->lineHeight());
    update();
}

DrawnItem::Drawing CaptionedText::drawing() const
{
    const auto part = [this](double x, double room, const QString &text, const QColor &colour, bool isStrong) {
        const QFontMetricsF metrics(font(isStrong));
        // On the same baseline as a `Label` beside it.
        return [start = QPointF(x, qFloor((height() - metrics.height()) / 2) + metrics.ascent()),
                shown = metrics.elidedText(text, m_keepsEnd ? Qt::ElideMiddle : Qt::ElideRight, room),
                isRightToLeft = text.isRightToLeft(), font = font(isStrong), colour](QPainter &painter) {
            painter.setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(start, shown);
        };
    };
    const double forValue = std::min(implicitWidth() - m_valueStart, width() * m_valueShare);
    const int valueStart = std::min(m_valueStart, qFloor(width() - forValue));
    const double forCaption = valueStart - (valueStart < m_valueStart ? gap() : 0);
    return
        [caption = part(0, forCaption, m_caption, m_captionColour.isValid() ? m_captionColour : theme()->quiet(),
                        m_isCaptionStrong),
         value = part(valueStart, width() - valueStart, m_value,
                      m_valueColour.isValid() ? m_valueColour : theme()->text(), m_isValueStrong)](QPainter &painter) {
            caption(painter);
            value(painter);
        };
}

} // namespace wai
