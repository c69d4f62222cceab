#pragma once

#include "ui/drawn_item.h"

namespace wai {

/// A triangle, a tick, a diamond or its outline. They are drawn, because fonts differ in having them.
void paintMark(QPainter &painter, const QRectF &square, Standing standing, const QColor &colour);

class Mark : public wai::DrawnItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(int standing MEMBER m_standing NOTIFY changed FINAL)
    Q_PROPERTY(QColor color READ colour NOTIFY changed FINAL)
    /// For the age beside it, which is quiet unless something is up to the user.
    Q_PROPERTY(QColor ageColor READ ageColour NOTIFY changed FINAL)

public:
    Mark();

    QColor colour() const { return colourOf(Standing(m_standing)); }
    QColor ageColour() const;

signals:
    void changed();

private:
    Drawing drawing() const override;
    QColor colourOf(Standing standing) const { return theme() ? theme()->colourOf(standing) : QColor(); }

    int m_standing = int(Standing::Idle);
};

} // namespace wai
