pragma ComponentBehavior: Bound

import QtQuick

Rectangle {
    id: panel

    required property Theme theme
    property string since
    property bool loading: true
    property string failure
    property string cause
    property var bullets: []
    property var notes: []
    property string author
    // Each has `text` and the `action` that a click reports.
    property var buttons: []

    signal chosen(string action)

    implicitHeight: Math.ceil(body.implicitHeight + footer.height + 3 * theme.margin)
    radius: theme.radius
    // It lies over the terminal's own text, which must not show through.
    color: theme.solid
    border.color: theme.edge
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Long recap")

    component Paragraph: Label {
        visible: text !== ""
        height: implicitHeight
        elide: Text.ElideNone
        wrapMode: Text.Wrap
    }

    MouseArea {
        anchors.fill: parent
        onClicked: panel.chosen("close")
    }

    Flickable {
        x: panel.theme.margin + 3
        y: panel.theme.margin
        width: panel.width - 2 * x
        height: footer.y - y - 4
        contentHeight: body.implicitHeight
        interactive: contentHeight > height
        clip: true

        Column {
            id: body

            width: parent.width
            spacing: Math.round(panel.theme.fontSize * 0.62)

            Paragraph {
                width: body.width
                theme: panel.theme
                text: panel.since
                color: panel.theme.quiet
                font.pixelSize: panel.theme.fontSize - 1
            }
            Paragraph {
                width: body.width
                theme: panel.theme
                text: panel.loading ? qsTr("Writing the recap…") : panel.failure
                color: panel.loading ? panel.theme.quiet : panel.theme.text
                font.weight: panel.loading ? Font.Normal : Font.DemiBold
            }
            Paragraph {
                width: body.width
                theme: panel.theme
                text: panel.cause
                color: panel.theme.quiet
            }
            Repeater {
                model: panel.bullets

                Paragraph {
                    required property string modelData

                    width: body.width
                    leftPadding: panel.theme.margin + 1
                    theme: panel.theme
                    text: modelData

                    Rectangle {
                        x: 1
                        y: Math.round(panel.theme.fontSize * 0.52)
                        width: 4
                        height: 4
                        radius: 2
                        color: panel.theme.accent
                    }
                }
            }
            Repeater {
                model: panel.notes

                Paragraph {
                    required property string modelData

                    width: body.width
                    theme: panel.theme
                    text: modelData
                    color: panel.theme.quiet
                    font.pixelSize: panel.theme.fontSize - 1
                }
            }
        }
    }

    Item {
        id: footer

        readonly property bool oneLine: actions.childrenRect.width + credit.implicitWidth + panel.theme.margin < width

        x: panel.theme.margin + 3
        y: panel.height - height - panel.theme.margin
        width: panel.width - 2 * x
        height: actions.height + (oneLine ? 0 : credit.height)

        Flow {
            id: actions

            width: parent.width
            spacing: 8

            Repeater {
                model: panel.buttons

                PushButton {
                    required property var modelData

                    theme: panel.theme
                    text: modelData.text
                    onClicked: panel.chosen(modelData.action)
                }
            }
        }
        Label {
            id: credit

            anchors.bottom: parent.bottom
            width: parent.width
            height: panel.theme.lineHeight + 3
            theme: panel.theme
            text: panel.author
            color: panel.theme.quiet
            font.pixelSize: panel.theme.fontSize - 1
            horizontalAlignment: Text.AlignRight
        }
    }
}
