import QtQuick
import WhereAmI

// A caption and its value, with the whole text as a hint.
CaptionedText {
    property string hint

    captionColor: theme.quiet
    valueColor: theme.text
    Accessible.role: Accessible.StaticText
    Accessible.name: caption + " " + value
}
