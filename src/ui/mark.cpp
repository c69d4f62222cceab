#include "ui/mark.h"

#include <QPainter>
#include <QPainterPath>

namespace wai {
namespace {

/// In a square of 32.
QPainterPath shapeOf(Standing standing)
{
    const auto diamond = [](qreal reach) {
        return QPolygonF({{16, 16 - reach}, {16 + reach, 16}, {16, 16 + reach}, {16 - reach, 16}});
    };
    QPainterPath shape;
    if (standing == Standing::Needs)
        shape.addPolygon(QPolygonF({{16, 0.5}, {32, 29.5}, {0, 29.5}}));
    else if (standing == Standing::Unread)
        shape.addPolygon(QPolygonF({{0.5, 18.5}, {4.5, 14.5}, {12, 21.5}, {27, 3}, {31.5, 6.5}, {12.5, 30.5}}));
    else
        shape.addPolygon(diamond(15));
    if (standing == Standing::Idle)
        shape.addPolygon(diamond(11));
    return shape;
}

} // namespace

void paintMark(QPainter &painter, const QRectF &square, Standing standing, const QColor &colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / 32, square.height() / 32);
    painter.fillPath(shapeOf(standing), colour);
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
