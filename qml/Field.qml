import QtQuick
import WhereAmI

// A caption and its value, which a screen reader and the pointer can find.
CaptionedText {
    Accessible.role: Accessible.StaticText
    Accessible.name: caption + " " + value
}
