import QtQuick
import WhereAmI

// The band's second line: what leads, its progress, an aside and the next step. The aside gives way first.
Item {
    id: line

    required property Theme theme
    required property bandLines lines
    property string nextCaption: lines.nextCaption
    property string nextValue: lines.next

    // The aside keeps the most room that it has needed beside this step, so that `next` stays where it is.
    property real asideSlot: 0
    readonly property int space: Math.round(theme.fontSize * 0.3)
    readonly property real progressWidth: progress.visible ? space + progress.implicitWidth : 0
    readonly property real nextWidth: next.visible ? 2 * theme.margin + next.implicitWidth : 0
    readonly property real spare: width - lead.width - progressWidth - nextWidth
    readonly property real asideWidth: spare < 6 * theme.fontSize ? 0 : Math.min(spare, asideSlot)

    function fitAside(least: real): real {
        asideSlot = aside.value ? Math.max(least, space + aside.implicitWidth) : 0;
        return asideSlot;
    }

    implicitWidth: lead.implicitWidth + progressWidth + asideSlot + nextWidth
    height: theme.lineHeight

    Field {
        id: lead

        width: Math.min(implicitWidth, Math.max(line.width * 0.55, line.width - line.nextWidth) - line.progressWidth)
        theme: line.theme
        caption: qsTr("now:")
        value: line.lines.now
        hint: line.lines.nowHint
        onValueChanged: line.fitAside(0)
    }
    Field {
        id: progress

        visible: value !== ""
        x: lead.width + line.space
        theme: line.theme
        value: line.lines.progress
        valueColor: line.theme.accent
    }
    Field {
        id: aside

        visible: value !== ""
        x: lead.width + line.progressWidth + line.space
        width: Math.max(0, Math.min(implicitWidth, line.asideWidth - line.space))
        theme: line.theme
        caption: "·"
        value: line.lines.aside
        valueColor: line.theme.quiet
        hint: line.lines.asideHint
        onImplicitWidthChanged: line.fitAside(line.asideSlot)
    }
    CaptionedText {
        visible: next.visible
        x: next.x - line.theme.margin - implicitWidth / 2
        theme: line.theme
        value: "·"
        valueColor: line.theme.quiet
    }
    Field {
        id: next

        visible: value !== ""
        x: lead.width + line.progressWidth + line.asideWidth + 2 * line.theme.margin
        width: Math.min(implicitWidth, line.width - x)
        theme: line.theme
        caption: line.nextCaption
        value: line.nextValue
        hint: line.lines.nextHint
    }
}
