import QtQuick
import WhereAmI

// A band that is folded into one line, a pill, or only the name of a session that waits.
Item {
    id: root

    required property Theme theme
    required property BandModel model

    readonly property bandLines lines: model.lines
    readonly property int indent: Math.round(theme.fontSize * 1.3)
    readonly property int gap: theme.margin
    readonly property real detailWidth: request.visible ? request.implicitWidth : nowLine.visible ? nowLine.implicitWidth : 0
    // Where the goal and what follows it must end.
    readonly property real end: width - room(chip.width) - room(age.width)

    function room(width: real): real {
        return width > 0 ? width + gap : 0;
    }

    implicitHeight: theme.lineHeight
    implicitWidth: indent + (model.isCall ? chip.implicitWidth : goal.implicitWidth + room(flags.implicitWidth)
        + room(detailWidth > 0 ? detailWidth + gap : 0) + room(chip.implicitWidth) + room(age.implicitWidth))

    Mark {
        id: mark

        theme: root.theme
        standing: root.model.isCall ? 0 : root.lines.standing
    }
    Field {
        id: goal

        readonly property real available: root.end - x - root.room(flags.width)

        visible: !root.model.isCall
        x: root.indent
        width: Math.min(implicitWidth, Math.max(available * (request.visible ? 0.3 : 0.45),
                                                available - root.room(root.room(root.detailWidth))))
        theme: root.theme
        value: root.model.isPill ? root.lines.project : root.lines.goal
        valueColor: root.model.isPill ? root.theme.quiet : root.theme.text
        strongValue: !root.model.isPill
    }
    Field {
        id: flags

        visible: root.model.isLine && value !== ""
        x: goal.x + goal.width + root.gap / 2
        width: implicitWidth
        theme: root.theme
        value: root.lines.flags
        valueColor: root.theme.quiet
    }
    CaptionedText {
        id: dot

        visible: root.detailWidth > 0
        x: (flags.visible ? flags.x + flags.width : goal.x + goal.width) + root.gap / 2
        width: root.gap
        theme: root.theme
        value: "·"
        valueColor: root.theme.quiet
    }
    Field {
        id: request

        visible: root.model.isLine && value !== ""
        x: dot.x + dot.width
        width: Math.min(implicitWidth, root.end - x)
        theme: root.theme
        caption: qsTr("waiting on you:")
        captionColor: root.theme.attention
        strongCaption: true
        value: root.lines.waiting
        valueColor: root.theme.attention
    }
    NowLine {
        id: nowLine

        visible: root.model.isLine && root.lines.waiting === "" && root.lines.now !== ""
        x: request.x
        width: root.end - x
        theme: root.theme
        lines: root.lines
        nextCaption: root.lines.remark ? root.lines.remarkCaption : root.lines.nextCaption
        nextValue: root.lines.remark || (root.lines.progress || root.lines.aside ? "" : root.lines.next)
    }
    Chip {
        id: chip

        x: root.width - width - root.room(age.width)
        width: root.model.isLine ? Math.min(implicitWidth, root.width * 0.35) : implicitWidth
        theme: root.theme
        model: root.model
        isFramed: !root.model.isCall
    }
    Field {
        id: age

        visible: root.model.isLine && value !== ""
        x: root.width - width
        width: implicitWidth
        theme: root.theme
        value: root.lines.age
        valueColor: mark.ageColor
    }
}
