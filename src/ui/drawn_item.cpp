#include "ui/drawn_item.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSGRenderNode>

namespace wai {
namespace {

struct DrawingNode : QSGRenderNode {
    RenderingFlags flags() const override { return BoundedRectRendering; }
    QRectF rect() const override { return bounds; }

    void render(const RenderState *state) override
    {
        auto &painter = *static_cast<QPainter *>(
            window->rendererInterface()->getResource(window, QSGRendererInterface::PainterResource));
        // The region is in the window's coordinates.
        painter.resetTransform();
        painter.setClipRegion(*state->clipRegion());
        painter.setTransform(matrix()->toTransform());
        painter.setClipRect(bounds, Qt::IntersectClip);
        painter.setOpacity(inheritedOpacity());
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        draw(painter);
    }

    QQuickWindow *window = nullptr;
    QRectF bounds;
    DrawnItem::Drawing draw;
};

} // namespace

void DrawnItem::setTheme(Theme *theme)
{
    m_theme = theme;
    if (theme)
        connect(theme, &Theme::changed, this, &DrawnItem::themeChanged);
    emit themeChanged();
}

QSGNode *DrawnItem::updatePaintNode(QSGNode *old, UpdatePaintNodeData * /*data*/)
{
    std::unique_ptr<DrawingNode> node(old ? static_cast<DrawingNode *>(old) : new DrawingNode);
    if (!m_theme || size().isEmpty())
        return nullptr;
    node->window = window();
    node->bounds = boundingRect();
    node->draw = drawing();
    node->markDirty(QSGNode::DirtyMaterial);
    return node.release();
}

void DrawnItem::geometryChange(const QRectF &now, const QRectF &before)
{
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size())
        update();
}

} // namespace wai
