pragma ComponentBehavior: Bound

import QtQuick
import WhereAmI

// A band about several sessions, with a row for each.
Item {
    id: root

    required property Theme theme
    required property BandModel model

    implicitWidth: 42 * theme.fontSize + chip.implicitWidth
    implicitHeight: model.rowCount * theme.lineHeight

    Repeater {
        model: root.model.rows

        Item {
            id: entry

            required property int index
            required property bandRow row

            y: index * height
            width: root.width - (index === 0 && chip.visible ? chip.width + root.theme.margin : 0)
            height: root.theme.lineHeight

            Mark {
                id: mark

                visible: entry.row.standing >= 0
                theme: root.theme
                standing: visible ? entry.row.standing : 3
            }
            Field {
                x: Math.round(root.theme.fontSize * 1.3)
                width: age.x - x - root.theme.margin
                theme: root.theme
                caption: entry.row.project + " "
                captionColor: mark.color
                strongCaption: true
                value: entry.row.text
                valueColor: entry.row.waits ? root.theme.attention : root.theme.text
                hint: entry.row.hint
            }
            Field {
                id: age

                x: entry.width - width
                theme: root.theme
                value: entry.row.age
                valueColor: mark.ageColor
            }
        }
    }
    Chip {
        id: chip

        x: root.width - width
        width: Math.min(implicitWidth, root.width * 0.4)
        theme: root.theme
        model: root.model
    }
}
