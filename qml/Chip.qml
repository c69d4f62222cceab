import QtQuick
import WhereAmI

// Names another session that needs the user.
Rectangle {
    id: chip

    required property Theme theme
    required property BandModel model
    property bool isFramed: true
    property bool showsOnlyName: false

    readonly property int inset: isFramed ? Math.round(theme.fontSize * 0.7) : 0

    visible: model.call !== ""
    implicitWidth: model.call ? label.implicitWidth + 2 * inset : 0
    height: theme.lineHeight
    color: "transparent"
    Accessible.role: Accessible.Button
    Accessible.name: model.call
    Accessible.onPressAction: model.callReleased()

    Rectangle {
        visible: chip.isFramed
        anchors.fill: parent
        anchors.topMargin: 1
        anchors.bottomMargin: 1
        radius: height / 2
        color: chip.theme.attentionFill
        border.color: chip.theme.attentionEdge
    }
    CaptionedText {
        id: label

        x: chip.inset
        width: Math.max(1, chip.width - 2 * x)
        theme: chip.theme
        caption: chip.model.callName
        captionColor: chip.theme.attention
        value: chip.model.call.slice(chip.model.callName.length).trim()
        valueColor: chip.theme.attention
        valueShare: chip.showsOnlyName ? 0 : 0.7
        small: true
    }
}
