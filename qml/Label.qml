import QtQuick
import WhereAmI

// All text but a band's is drawn with this, so that none is ever read as markup.
Text {
    required property Theme theme

    height: theme.lineHeight
    color: theme.text
    elide: Text.ElideRight
    font.family: theme.fontFamily
    font.pixelSize: theme.fontSize
    horizontalAlignment: Text.AlignLeft
    verticalAlignment: Text.AlignVCenter
    textFormat: Text.PlainText
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
