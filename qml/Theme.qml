import QtQuick

// Every text colour keeps a contrast of 4.5:1 at the default opacity, over a white or a black background.
QtObject {
    property bool dark: true
    property int fontSize: 13
    property string fontFamily
    property real opacity: 0.94
    property int radius: 9

    readonly property int lineHeight: Math.round(fontSize * 1.62)
    readonly property int margin: Math.round(fontSize * 1.1)
    readonly property color solid: dark ? "#171a23" : "#f9fafc"
    readonly property color surface: Qt.rgba(solid.r, solid.g, solid.b, opacity)
    readonly property color edge: dark ? "#3a4152" : "#c3c9d4"
    readonly property color raised: dark ? "#2c3447" : "#e2e6ee"
    readonly property color hovered: dark ? "#3a445c" : "#d2d8e3"
    readonly property color text: dark ? "#e8ebf2" : "#1a1e27"
    readonly property color quiet: dark ? "#9ba4b6" : "#535c6e"
    readonly property color accent: dark ? "#5fd3e4" : "#056777"
    readonly property color attention: dark ? "#ffd24d" : "#7a5400"
    readonly property color attentionEdge: dark ? "#b3953f" : "#d9a400"
}
