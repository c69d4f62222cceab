#pragma once

#include "ui/drawn_item.h"

namespace wai {

/// A caption and its value, as plain text. They are laid out apart, so that a right-to-left value cannot reorder its
/// caption. Made of two `Text` items, the fields were most of a band's memory.
class CaptionedText : public wai::DrawnItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString caption MEMBER m_caption NOTIFY captionChanged FINAL)
    Q_PROPERTY(QString value MEMBER m_value NOTIFY valueChanged FINAL)
    /// For a tooltip.
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY hintChanged FINAL)
    /// Unless they are set, the theme's quiet colour and its text's.
    Q_PROPERTY(QColor captionColor MEMBER m_captionColour NOTIFY looksChanged FINAL)
    Q_PROPERTY(QColor valueColor MEMBER m_valueColour NOTIFY looksChanged FINAL)
    Q_PROPERTY(bool strongCaption MEMBER m_isCaptionStrong NOTIFY looksChanged FINAL)
    Q_PROPERTY(bool strongValue MEMBER m_isValueStrong NOTIFY looksChanged FINAL)
    /// The value loses its middle when it does not fit, and not its end.
    Q_PROPERTY(bool keepsEnd MEMBER m_keepsEnd NOTIFY looksChanged FINAL)
    /// How much of the width a long caption, such as a project's name, must leave to the value.
    Q_PROPERTY(double valueShare MEMBER m_valueShare NOTIFY looksChanged FINAL)
    Q_PROPERTY(bool small MEMBER m_isSmall NOTIFY looksChanged FINAL)

public:
    CaptionedText();

signals:
    void captionChanged();
    void valueChanged();
    void hintChanged();
    void looksChanged();

private:
    Drawing drawing() const override;
    void componentComplete() override;
    void measure();
    QFont font(bool isStrong) const;
    double gap() const { return theme()->fontSize() * 0.3; }

    QString m_caption;
    QString m_value;
    QString m_hint;
    QColor m_captionColour;
    QColor m_valueColour;
    bool m_isCaptionStrong = false;
    bool m_isValueStrong = false;
    bool m_keepsEnd = false;
    bool m_isSmall = false;
    double m_valueShare = 0.5;
    int m_valueStart = 0;
};

} // namespace wai
