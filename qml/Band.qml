pragma ComponentBehavior: Bound

import QtQuick

Rectangle {
    id: band

    required property Theme theme
    // "lines" for one session, "rows" for several, or "pill".
    property string form: "lines"
    property string project
    property string goal
    property string now
    property string next
    property string waiting
    property string drift
    property string waitTime
    property string toolTime
    property string more
    property bool moreWaits: false
    property bool problem: false
    // The tooltips, by the name of their field.
    property var hints: ({})
    // Each has `project`, `text`, `hint`, `time` and `waits`.
    property var rows: []

    readonly property bool waits: waiting !== "" || rows.some(row => row.waits)
    readonly property int pad: Math.round(theme.fontSize * 0.55)
    readonly property int indent: theme.margin + Math.round(theme.fontSize * 1.3)
    readonly property int gap: theme.margin
    readonly property int tallHeight: 3 * theme.lineHeight + 2 * pad
    readonly property int lineCount: form === "rows" ? rows.length : waiting || drift ? 3 : 2

    signal pressed
    signal dragged
    // `row` is the row under the pointer.
    signal released(int row)
    signal menuRequested(int row)
    signal moreClicked
    signal hovered(bool inside)
    signal hinted(string text)

    function rowAt(y: real): int {
        return form === "rows" ? Math.max(0, Math.min(rows.length - 1, Math.floor((y - pad) / theme.lineHeight))) : 0;
    }

    function hintAt(x: real, y: real): string {
        if (form === "rows")
            return rows[rowAt(y)].hint;
        const field = lines.childAt(x, y) as Field;
        return field && field.hint || "";
    }

    implicitHeight: form === "pill" ? theme.lineHeight + 4 : lineCount * theme.lineHeight + 2 * pad
    implicitWidth: {
        if (form === "pill")
            return indent + pill.implicitWidth + theme.margin;
        if (form === "rows")
            return 42 * theme.fontSize;
        return indent + gap + theme.margin + Math.max(
            goalField.implicitWidth + mark.implicitWidth + gap + projectField.implicitWidth,
            nowField.implicitWidth + 2 * gap + nextField.implicitWidth + moreField.implicitWidth,
            third.implicitWidth + timeField.implicitWidth);
    }
    radius: theme.radius
    color: theme.surface
    border.color: waits ? theme.attentionEdge : theme.edge
    Accessible.role: Accessible.Button
    Accessible.name: qsTr("Where Am I: %1").arg(project)
    Accessible.description: qsTr("Opens the long recap")
    Accessible.onPressAction: released(0)

    Rectangle {
        visible: band.form !== "rows"
        x: band.theme.margin + 2
        y: (band.form === "pill" ? 2 : band.pad) + (band.theme.lineHeight - height) / 2
        width: Math.round(band.theme.fontSize * 0.72)
        height: width
        rotation: 45
        antialiasing: true
        color: band.theme.accent
    }

    Field {
        id: pill

        visible: band.form === "pill"
        x: band.indent
        y: 2
        width: implicitWidth
        theme: band.theme
        value: band.project
        valueColor: band.theme.quiet
    }

    Item {
        id: lines

        readonly property int end: width - band.theme.margin

        anchors.fill: parent
        visible: band.form === "lines"

        Field {
            id: goalField

            x: band.indent
            y: band.pad
            width: Math.min(implicitWidth, mark.x - band.gap - x)
            theme: band.theme
            caption: qsTr("Goal:")
            captionColor: band.theme.accent
            strongCaption: true
            strongValue: true
            value: band.goal
            hint: band.hints.goal || ""
        }
        Field {
            id: mark

            visible: band.problem
            x: projectField.x - width - (visible ? band.gap / 2 : 0)
            y: band.pad
            width: implicitWidth
            theme: band.theme
            value: "⚠"
            valueColor: band.theme.quiet
            hint: band.hints.problem || ""
            Accessible.name: hint
        }
        Field {
            id: projectField

            x: lines.end - width
            y: band.pad
            width: Math.min(implicitWidth, band.width / 3)
            theme: band.theme
            value: band.project
            valueColor: band.theme.quiet
            hint: band.hints.project || ""
        }

        Field {
            id: nowField

            readonly property real room: moreField.x - x - (band.more ? band.gap : 0)

            x: band.indent
            y: band.pad + band.theme.lineHeight
            width: Math.min(implicitWidth, band.next ? Math.max(room * 0.55, room - 2 * band.gap - nextField.implicitWidth) : room)
            theme: band.theme
            caption: qsTr("now:")
            value: band.toolTime ? band.now + " (" + band.toolTime + ")" : band.now
            hint: band.hints.now || ""
        }
        Label {
            visible: band.next !== ""
            x: nowField.x + nowField.width + band.gap - implicitWidth / 2
            y: nowField.y
            theme: band.theme
            text: "·"
            color: band.theme.quiet
            Accessible.ignored: true
        }
        Field {
            id: nextField

            visible: band.next !== ""
            x: nowField.x + nowField.width + 2 * band.gap
            y: nowField.y
            width: Math.min(implicitWidth, nowField.x + nowField.room - x)
            theme: band.theme
            caption: qsTr("next:")
            value: band.next
            hint: band.hints.next || ""
        }
        Field {
            id: moreField

            visible: band.more !== ""
            x: lines.end - width
            y: nowField.y
            width: implicitWidth
            theme: band.theme
            value: band.more
            valueColor: band.moreWaits ? band.theme.attention : band.theme.quiet
            strongValue: band.moreWaits
            Accessible.role: Accessible.Button
            Accessible.onPressAction: band.moreClicked()
        }

        Field {
            id: third

            visible: band.lineCount === 3
            x: band.indent
            y: band.pad + 2 * band.theme.lineHeight
            width: Math.min(implicitWidth, timeField.x - band.gap - x)
            theme: band.theme
            caption: band.waiting ? qsTr("waiting on you:") : qsTr("drifted to:")
            captionColor: band.waiting ? band.theme.attention : band.theme.quiet
            valueColor: captionColor
            strongCaption: band.waiting !== ""
            value: band.waiting || band.drift
            hint: (band.waiting ? band.hints.waiting : band.hints.drift) || ""
        }
        Field {
            id: timeField

            visible: band.waitTime !== ""
            x: lines.end - width
            y: third.y
            width: implicitWidth
            theme: band.theme
            value: band.waitTime
            valueColor: band.theme.attention
        }
    }

    Repeater {
        model: band.form === "rows" ? band.rows.length : 0

        Field {
            required property int index
            readonly property var row: band.rows[index] || ({})

            x: band.theme.margin
            y: band.pad + index * band.theme.lineHeight
            width: band.width - 2 * x
            theme: band.theme
            caption: (row.project || "") + " "
            captionColor: row.waits ? band.theme.attention : band.theme.accent
            strongCaption: true
            value: (row.text || "") + (row.time ? " (" + row.time + ")" : "")
            valueColor: row.waits ? band.theme.attention : band.theme.text
        }
    }

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: true
        onContainsMouseChanged: band.hovered(containsMouse)
        onEntered: band.hinted(band.hintAt(mouseX, mouseY))
        onExited: band.hinted("")
        onPressed: band.pressed()
        onPositionChanged: mouse => pressed ? band.dragged() : band.hinted(band.hintAt(mouse.x, mouse.y))
        onReleased: mouse => {
            if (mouse.button === Qt.RightButton)
                band.menuRequested(band.rowAt(mouse.y));
            else if (lines.visible && lines.childAt(mouse.x, mouse.y) === moreField)
                band.moreClicked();
            else
                band.released(band.rowAt(mouse.y));
        }
    }
}
