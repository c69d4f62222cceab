#include "ui/mark.h"

#include <QPainter>

namespace wai {

void paintMark(QPainter &painter, const QRectF &square, Standing standing, const QColor &colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 32, square.height() / 32);
    painter.setPen(QPen(colour, standing == Standing::Unread ? 6 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(standing == Standing::Idle ? QBrush() : QBrush(colour));
    if (standing == Standing::Needs)
        painter.drawPolygon(QPolygon({{16, 3}, {30, 28}, {2, 28}}));
    else if (standing == Standing::Unread)
        painter.drawPolyline(QPolygon({{4, 18}, {12, 26}, {28, 6}}));
    else
        painter.drawPolygon(QPolygon({{16, 3}, {29, 16}, {16, 29}, {3, 16}}));
    painter.restore();
}

Mark::Mark()
{
    connect(this, &Mark::changed, this, &Mark::update);
    connect(this, &Mark::themeChanged, this, [this] {
        if (theme())
            setImplicitSize(theme()->fontSize(), theme()->lineHeight());
        emit changed();
    });
}

QColor Mark::ageColour() const
{
    return Standing(m_standing) <= Standing::Unread ? colour() : colourOf(Standing::Idle);
}

DrawnItem::Drawing Mark::drawing() const
{
    const QRectF square(0, (height() - width()) / 2, width(), width());
    return [square, standing = Standing(m_standing), colour = colour()](QPainter &painter) {
        paintMark(painter, square, standing, colour);
    };
}

} // namespace wai
