#pragma once

#include "core/glance.h"
#include "terminals/band_layout.h"
#include "ui/row_model.h"

#include <QtQml/qqmlregistration.h>

namespace wai {

/// A band about one session. Each hint is a tooltip.
struct BandLines {
    Q_GADGET
    QML_VALUE_TYPE(bandLines)
    Q_PROPERTY(int standing MEMBER standing FINAL)
    Q_PROPERTY(QString project MEMBER project FINAL)
    Q_PROPERTY(QString projectHint MEMBER projectHint FINAL)
    Q_PROPERTY(QString goal MEMBER goal FINAL)
    Q_PROPERTY(QString goalHint MEMBER goalHint FINAL)
    Q_PROPERTY(QString flags MEMBER flags FINAL)
    Q_PROPERTY(QString flagsHint MEMBER flagsHint FINAL)
    Q_PROPERTY(QString now MEMBER now FINAL)
    Q_PROPERTY(QString nowHint MEMBER nowHint FINAL)
    Q_PROPERTY(QString progress MEMBER progress FINAL)
    Q_PROPERTY(QString aside MEMBER aside FINAL)
    Q_PROPERTY(QString asideHint MEMBER asideHint FINAL)
    Q_PROPERTY(QString nextCaption MEMBER nextCaption FINAL)
    Q_PROPERTY(QString next MEMBER next FINAL)
    Q_PROPERTY(QString nextHint MEMBER nextHint FINAL)
    Q_PROPERTY(QString waiting MEMBER waiting FINAL)
    Q_PROPERTY(QString waitingHint MEMBER waitingHint FINAL)
    Q_PROPERTY(QString remarkCaption MEMBER remarkCaption FINAL)
    Q_PROPERTY(QString remark MEMBER remark FINAL)
    Q_PROPERTY(QString remarkHint MEMBER remarkHint FINAL)
    Q_PROPERTY(QString age MEMBER age FINAL)
    Q_PROPERTY(QString more MEMBER more FINAL)

public:
    int standing = int(Standing::Idle);
    QString project, projectHint;
    QString goal, goalHint;
    QString flags, flagsHint;
    QString now, nowHint, progress;
    QString aside, asideHint;
    QString nextCaption, next, nextHint;
    QString waiting, waitingHint;
    /// The third line while nothing waits.
    QString remarkCaption, remark, remarkHint;
    QString age;
    /// Counts the sessions behind this one.
    QString more;

    bool operator==(const BandLines &) const = default;
};

/// One session in a band about several.
struct BandRow {
    Q_GADGET
    QML_VALUE_TYPE(bandRow)
    Q_PROPERTY(QString project MEMBER project FINAL)
    Q_PROPERTY(QString text MEMBER text FINAL)
    Q_PROPERTY(QString hint MEMBER hint FINAL)
    Q_PROPERTY(QString age MEMBER age FINAL)
    Q_PROPERTY(int standing MEMBER standing FINAL)
    Q_PROPERTY(bool waits MEMBER waits FINAL)

public:
    QString project;
    QString text;
    QString hint;
    QString age;
    /// Negative in the row that counts further sessions.
    int standing = -1;
    bool waits = false;

    bool operator==(const BandRow &) const = default;
};

/// What Band.qml shows, and what it reports of the pointer.
class BandModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each band has its own.")
    Q_PROPERTY(wai::BandLines lines READ lines NOTIFY linesChanged FINAL)
    Q_PROPERTY(QObject *rows READ rows CONSTANT FINAL)
    Q_PROPERTY(int rowCount READ rowCount NOTIFY formChanged FINAL)
    Q_PROPERTY(bool isPill READ isPill NOTIFY formChanged FINAL)
    Q_PROPERTY(bool isLine READ isLine NOTIFY formChanged FINAL)
    Q_PROPERTY(bool isCall READ isCall NOTIFY formChanged FINAL)
    Q_PROPERTY(QString call READ callText NOTIFY callChanged FINAL)
    /// The name that it opens with, if it does.
    Q_PROPERTY(QString callName READ callName NOTIFY callChanged FINAL)
    Q_PROPERTY(QString callHint READ callHint NOTIFY callChanged FINAL)
    Q_PROPERTY(bool isYellow READ isYellow NOTIFY formChanged FINAL)
    // The first use of a value such as `Qt.LeftButton` in QML would build tables of 180 kB.
    Q_PROPERTY(int clickButton READ clickButton CONSTANT FINAL)
    Q_PROPERTY(int menuButton READ menuButton CONSTANT FINAL)

public:
    /// Three lines about the first session, with a count of the others.
    void showLines(const QList<SessionView> &sessions, Time now);
    /// A row for each, the most urgent if they are too many.
    void showRows(QList<SessionView> sessions, Time now);
    void setForm(placement::Form form);
    /// Names the one of all sessions that has waited longest, unless the band shows it anyway.
    void showCall(const QList<SessionView> &everyone, Time now);

    const BandLines &lines() const { return m_lines; }
    RowModel<BandRow> *rows() { return &m_rows; }
    /// Zero unless it shows rows.
    int rowCount() const { return m_shape.rowCount; }
    bool isPill() const { return m_shape.form == placement::Form::Pill; }
    bool isLine() const { return m_shape.form == placement::Form::Line; }
    bool isCall() const { return m_shape.form == placement::Form::Call; }
    bool isYellow() const { return m_shape.yellow || isCall(); }
    QString callText() const { return m_call.text; }
    QString callName() const { return m_call.text.startsWith(m_call.name) ? m_call.name : QString(); }
    QString callHint() const { return m_call.request; }
    static int clickButton() { return Qt::LeftButton; }
    static int menuButton() { return Qt::RightButton; }
    QString calledId() const { return m_call.id; }
    /// The sessions on show, row by row.
    const QStringList &ids() const { return m_ids; }
    /// The starts of the times that are on show, or will be after a minute.
    QList<Time> clocks() const { return m_call.id.isEmpty() ? m_clocks : m_clocks + QList{m_call.since}; }

    Q_INVOKABLE void release(int row) { emit released(m_ids.value(row)); }
    Q_INVOKABLE void requestMenu(int row) { emit menuRequested(m_ids.value(row)); }

signals:
    void linesChanged();
    void formChanged();
    void callChanged();

    void pressed();
    void dragged();
    /// The id is empty over a count of further sessions.
    void released(const QString &id);
    void menuRequested(const QString &id);
    void callReleased();
    void hovered(bool inside, bool overCall);
    void hinted(const QString &text);

private:
    struct Shape {
        int rowCount = 0;
        placement::Form form = placement::Form::Full;
        bool yellow = false;

        bool operator==(const Shape &) const = default;
    };

    void show(const BandLines &lines, const QList<BandRow> &rows, bool yellow);
    void setShape(const Shape &shape);

    BandLines m_lines;
    RowModel<BandRow> m_rows;
    Shape m_shape;
    glance::Call m_call;
    QStringList m_ids;
    QList<Time> m_clocks;
};

} // namespace wai
