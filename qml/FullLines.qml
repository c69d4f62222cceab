import QtQuick
import WhereAmI

// The two or three lines of a band about one session.
Item {
    id: root

    required property Theme theme
    required property BandModel model

    readonly property bandLines lines: model.lines
    readonly property bool waits: lines.waiting !== ""
    readonly property int indent: Math.round(theme.fontSize * 1.3)
    readonly property int gap: theme.margin
    // Its caption and the project would leave nothing of the goal.
    readonly property bool isCramped: width < 20 * theme.fontSize && chip.visible

    // What an item takes of its line, with the gap beside it.
    function room(width: real): real {
        return width > 0 ? width + gap : 0;
    }

    implicitHeight: (waits || lines.remark ? 3 : 2) * theme.lineHeight
    implicitWidth: indent + Math.max(
        goal.implicitWidth + room(flags.implicitWidth) + room(chip.implicitWidth) + room(project.implicitWidth),
        nowLine.implicitWidth + room(more.implicitWidth) + room(waits ? 0 : age.implicitWidth),
        third.implicitWidth + room(age.implicitWidth))

    Mark {
        id: mark

        theme: root.theme
        standing: root.lines.standing
    }
    Field {
        id: goal

        x: root.indent
        width: Math.min(implicitWidth, project.x - root.room(chip.width) - root.room(flags.width) - root.gap - x)
        theme: root.theme
        caption: qsTr("Goal:")
        captionColor: mark.color
        strongCaption: true
        strongValue: true
        value: root.lines.goal
        valueShare: root.isCramped ? 1 : 0.5
        hint: root.lines.goalHint
    }
    Field {
        id: flags

        visible: value !== ""
        x: goal.x + goal.width + root.gap / 2
        width: implicitWidth
        theme: root.theme
        value: root.lines.flags
        valueColor: root.theme.quiet
        hint: root.lines.flagsHint
        Accessible.description: hint
    }
    Chip {
        id: chip

        x: project.x - width - root.gap / 2
        width: Math.min(implicitWidth, root.width * 0.4)
        theme: root.theme
        model: root.model
        showsOnlyName: root.isCramped
    }
    Field {
        id: project

        x: root.width - width
        width: root.isCramped ? 0 : Math.min(implicitWidth, root.width / (chip.visible ? 6 : 3))
        theme: root.theme
        value: root.lines.project
        // Its end tells it from its namesakes, or names its host.
        keepsEnd: true
        valueColor: root.theme.quiet
        hint: root.lines.projectHint
    }

    NowLine {
        id: nowLine

        x: root.indent
        y: root.theme.lineHeight
        width: root.width - x - root.room(more.width) - root.room(root.waits ? 0 : age.width)
        theme: root.theme
        lines: root.lines
    }
    Field {
        id: more

        objectName: "more"
        visible: value !== ""
        x: root.width - width - root.room(root.waits ? 0 : age.width)
        y: nowLine.y
        width: implicitWidth
        theme: root.theme
        value: root.lines.more
        valueColor: root.theme.quiet
        Accessible.role: Accessible.Button
        Accessible.onPressAction: root.model.release(-1)
    }
    Field {
        id: age

        visible: value !== ""
        x: root.width - width
        y: root.waits ? third.y : nowLine.y
        width: implicitWidth
        theme: root.theme
        value: root.lines.age
        valueColor: mark.ageColor
    }

    Field {
        id: third

        visible: value !== ""
        x: root.indent
        y: 2 * root.theme.lineHeight
        width: Math.min(implicitWidth, root.width - x - root.room(root.waits ? age.width : 0))
        theme: root.theme
        caption: root.waits ? qsTr("waiting on you:") : root.lines.remarkCaption
        captionColor: root.waits ? root.theme.attention : root.theme.quiet
        valueColor: root.waits ? root.theme.attention : root.theme.text
        strongCaption: root.waits
        value: root.lines.waiting || root.lines.remark
        hint: root.waits ? root.lines.waitingHint : root.lines.remarkHint
    }
}
