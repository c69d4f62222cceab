pragma ComponentBehavior: Bound

import QtQuick

Rectangle {
    id: list

    required property Theme theme
    // Each has `heading` (on a group's first row), `project`, `goal`, `detail`, `side`, `waits`, `works` and `isLoop`.
    property var rows: []
    property int current: 0
    property string notice

    signal moved(int index)
    // `action` is "open", "mute", "done", "menu" or "close".
    signal chosen(string action, int index)

    color: theme.solid
    focus: true
    Keys.onUpPressed: moved(current - 1)
    Keys.onDownPressed: moved(current + 1)
    Keys.onReturnPressed: chosen("open", current)
    Keys.onEnterPressed: chosen("open", current)
    Keys.onDeletePressed: chosen("done", current)
    Keys.onEscapePressed: chosen("close", current)
    Keys.onMenuPressed: chosen("menu", current)
    Keys.onPressed: event => {
        if (event.key === Qt.Key_M)
            chosen("mute", current);
    }
    onCurrentChanged: view.positionViewAtIndex(current, ListView.Contain)

    Label {
        anchors.centerIn: view
        visible: list.rows.length === 0
        theme: list.theme
        text: qsTr("No sessions yet. Send a prompt in Claude Code, or connect it from the menu.")
        color: list.theme.quiet
    }

    ListView {
        id: view

        anchors.fill: parent
        anchors.margins: 6
        anchors.bottomMargin: menu.height + 10
        model: list.rows.length
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        Accessible.role: Accessible.List
        Accessible.name: qsTr("Sessions")

        delegate: Item {
            id: entry

            required property int index
            readonly property var row: list.rows[index] || ({})

            width: view.width
            height: card.y + card.height + 2

            Label {
                id: heading

                x: list.theme.margin - 2
                y: entry.index > 0 ? 10 : 4
                theme: list.theme
                text: entry.row.heading || ""
                color: list.theme.quiet
                font.pixelSize: list.theme.fontSize - 2
                font.weight: Font.DemiBold
                font.capitalization: Font.AllUppercase
                Accessible.role: Accessible.Heading
                Accessible.ignored: text === ""
            }
            Rectangle {
                id: card

                readonly property int indent: 2.4 * list.theme.margin

                y: heading.text ? heading.y + heading.height : 0
                width: parent.width
                height: 2 * list.theme.lineHeight + 8
                radius: 6
                color: "transparent"
                border.color: entry.index === list.current ? list.theme.quiet : "transparent"
                Accessible.role: Accessible.ListItem
                Accessible.name: [entry.row.project, entry.row.goal, entry.row.detail, entry.row.side].join(", ")
                Accessible.selected: entry.index === list.current
                Accessible.focused: entry.index === list.current
                Accessible.onPressAction: list.chosen("open", entry.index)

                MouseArea {
                    anchors.fill: parent
                    onClicked: list.chosen("open", entry.index)
                }
                Rectangle {
                    x: list.theme.margin - 1
                    y: 4 + (list.theme.lineHeight - height) / 2
                    width: 8
                    height: 8
                    radius: 4
                    color: entry.row.waits ? list.theme.attention : entry.row.works ? list.theme.accent : list.theme.quiet
                }
                Field {
                    x: card.indent
                    y: 4
                    width: (entry.row.isLoop ? buttons.x : side.x) - x - 8
                    theme: list.theme
                    caption: (entry.row.project || "") + "  "
                    value: entry.row.goal || ""
                    strongValue: true
                }
                Label {
                    x: card.indent
                    y: 4 + list.theme.lineHeight
                    width: (entry.row.isLoop ? buttons.x : card.width) - x - 8
                    theme: list.theme
                    text: entry.row.detail || ""
                    color: entry.row.waits ? list.theme.attention : list.theme.quiet
                }
                Label {
                    id: side

                    x: card.width - width - list.theme.margin
                    y: 4
                    theme: list.theme
                    text: entry.row.side || ""
                    color: entry.row.waits ? list.theme.attention : list.theme.quiet
                    font.pixelSize: list.theme.fontSize - 1
                }
                Row {
                    id: buttons

                    visible: entry.row.isLoop === true
                    x: card.width - width - list.theme.margin
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: 8

                    PushButton {
                        theme: list.theme
                        text: qsTr("Copy resume command")
                        onClicked: list.chosen("open", entry.index)
                    }
                    PushButton {
                        theme: list.theme
                        text: qsTr("Done")
                        onClicked: list.chosen("done", entry.index)
                    }
                }
            }
        }
    }

    PushButton {
        id: menu

        x: list.width - width - list.theme.margin - 6
        y: list.height - height - 6
        theme: list.theme
        text: qsTr("Menu")
        onClicked: list.chosen("menu", list.current)
    }
    Label {
        id: help

        x: list.theme.margin + 4
        y: list.height - height - 6
        width: menu.x - x - 8
        theme: list.theme
        text: list.notice || qsTr("↑ ↓ choose   ·   Enter jump or copy   ·   M mute   ·   Delete done   ·   Esc close")
        color: list.notice ? list.theme.text : list.theme.quiet
        font.pixelSize: list.theme.fontSize - 2
    }
}
