#include "platform/paths.h"
#include "recap/local/glossary.h"
#include "rig/suites.h"
#include "text/literals.h"

#include <QDir>
#include <QTest>

using namespace wai;
using local::Glossary;

namespace {

QString glossed(const QString &text)
{
    return Glossary::of(text).englishFor(text).join(u' ');
}

QStringList linesOf(const QString &language)
{
    QFile file(paths::installedFile(u"glossaries/%1.txt"_s.arg(language)));
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    QStringList lines = QString::fromUtf8(bytes).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
    return lines;
}

} // namespace

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void text_isPutIntoEnglish_data()
    {
        QTest::addColumn<QString>("english");
        for (const auto &[text, english] : std::initializer_list<std::pair<const char *, const char *>>{
                 {"Soll ich die Datei löschen?", "should i the file delete ?"},
                 {"¿Quieres que borre el archivo?", "want me to delete the file ?"},
                 {"Veux-tu que je supprime le fichier ?", "want me to delete the file ?"},
                 {"Vuoi che elimini il file?", "want me to delete the file ?"},
                 {"ファイルを削除しますか？", "file the want me to delete ?"},
                 {"파일을 삭제할까요?", "file the should i delete ?"},
                 {"Quer que eu apague o arquivo?", "want me to remove the file ?"},
                 {"Хочешь, чтобы я удалил файл?", "want me to removed file ?"},
                 {"Bạn có muốn tôi xóa tệp không?", "would you like me to delete file not ?"},
                 {"需要我删除这个文件吗？", "want me to delete this file ?"},
                 {"需要我刪除這個檔案嗎？", "want me to delete this file ?"},
             })
            QTest::newRow(text) << QString::fromUtf8(english);
    }
    void text_isPutIntoEnglish() { QTEST(glossed(QString::fromUtf8(QTest::currentDataTag())), "english"); }

    void english_andUnknownLanguages_keepTheirWords()
    {
        QCOMPARE(glossed(u"Should I comment out the die roll, or not?"_s),
                 u"should i comment out the die roll or not ?"_s);
        QCOMPARE(glossed(u"Poistanko tiedoston?"_s), u"poistanko tiedoston ?"_s);
        QCOMPARE(glossed({}), QString());
    }

    void wordThatIsNotListed_goesByItsStem_orStays()
    {
        QVERIFY(linesOf(u"ru"_s).filter(u"файловая"_s).isEmpty());
        QCOMPARE(glossed(u"это файловая Zanzibar"_s), u"this file zanzibar"_s);
    }

    void decomposedAccents_andWideLetters_readAsThePlainOnes()
    {
        for (const QString &text : {u"Você quer que eu faça a correção?"_s, u"파일을 삭제할까요?"_s})
            QCOMPARE(glossed(text.normalized(QString::NormalizationForm_D)), glossed(text));
        QCOMPARE(glossed(u"ＡＰＩを削除しますか？"_s), glossed(u"APIを削除しますか?"_s));
    }

    void everyLanguage_hasItsFile_withEachFormOnce()
    {
        QStringList named{u"languages.txt"_s};
        for (const QString &line : linesOf(u"languages"_s).mid(1))
            named.append(line.section(u'=', 0, 0) + u".txt"_s);
        named.sort();
        QCOMPARE(QDir(paths::installedFile(u"glossaries"_s)).entryList(QDir::Files), named);

        for (const QString &file : named) {
            QSet<QString> seen;
            for (const QString &line : linesOf(file.section(u'.', 0, 0))) {
                QVERIFY2(line.count(u'=') == 1 && !local::wordsIn(line.section(u'=', 0, 0)).isEmpty(),
                         qPrintable(line));
                for (const QString &form : line.section(u'=', 1).split(u'|')) {
                    const QString words = local::wordsIn(form).join(u' ');
                    const QString key = form.endsWith(u'*') ? words + u'*' : words;
                    QVERIFY2(!words.isEmpty() && !seen.contains(key), qPrintable(file + u": "_s + form));
                    seen.insert(key);
                }
            }
        }
    }
};

WAI_SUITE(GlossaryTest)
#include "glossary_test.moc"
