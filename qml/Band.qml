import QtQuick
import WhereAmI

// The band's frame, the choice of its form, and the pointer.
Rectangle {
    id: band

    required property Theme theme
    required property BandModel model

    readonly property bool isFolded: model.isPill || model.isLine || model.isCall
    readonly property color surface: model.isYellow ? theme.attentionSurface : theme.surface
    readonly property string form: isFolded ? "OneLine.qml" : model.rowCount > 0 ? "Rows.qml" : "FullLines.qml"

    // By its file, because Qt 6.4's Loader cannot make a bound Component.
    function load() {
        content.setSource(form, {theme: band.theme, model: band.model});
    }

    function rowAt(y: real): int {
        return Math.max(0, Math.min(model.rowCount - 1, Math.floor((y - theme.padding) / theme.lineHeight)));
    }

    // The field or chip there, however deep it lies.
    function partAt(x: real, y: real): Item {
        let part = content.childAt(x - content.x, y - content.y);
        while (part && !(part instanceof Field) && !(part instanceof Chip)) {
            const inside = band.mapToItem(part, x, y);
            part = part.childAt(inside.x, inside.y);
        }
        return part;
    }

    function point(x: real, y: real): Item {
        const part = partAt(x, y);
        const field = part as Field;
        model.hinted(part instanceof Chip ? model.callHint : field && field.hint || "");
        model.hovered(true, part instanceof Chip);
        return part;
    }

    implicitWidth: content.implicitWidth + 2 * theme.margin
    implicitHeight: content.implicitHeight + (isFolded ? 4 : 2 * theme.padding)
    radius: Math.min(theme.radius, height / 2)
    // A window's title would show through the line.
    color: model.isLine ? Qt.alpha(surface, 1) : surface
    border.color: model.isYellow ? theme.attentionEdge : theme.edge
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Where Am I: %1").arg(model.isCall ? model.call : model.lines.project)
    Accessible.description: model.isCall ? qsTr("Jumps to that session") : qsTr("Opens the long recap")
    Accessible.onPressAction: model.isCall ? model.callReleased() : model.release(0)
    onFormChanged: load()
    Component.onCompleted: load()

    Loader {
        id: content

        x: band.theme.margin
        y: Math.round((band.height - height) / 2)
        width: band.width - 2 * x
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: band.model.clickButton | band.model.menuButton
        hoverEnabled: true
        onEntered: band.point(mouseX, mouseY)
        onExited: {
            band.model.hinted("");
            band.model.hovered(false, false);
        }
        onPressed: band.model.pressed()
        onPositionChanged: mouse => pressed ? band.model.dragged() : band.point(mouse.x, mouse.y)
        onReleased: mouse => {
            const part = band.partAt(mouse.x, mouse.y);
            if (mouse.button === band.model.menuButton)
                band.model.requestMenu(band.rowAt(mouse.y));
            else if (band.model.isCall || part instanceof Chip)
                band.model.callReleased();
            else
                band.model.release(part && part.objectName === "more" ? -1 : band.rowAt(mouse.y));
        }
    }
}
