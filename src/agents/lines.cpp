#include "agents/lines.h"

#include <QFileInfo>

#include <cstring>

namespace wai {
namespace {

constexpr qint64 pieceSize = 256 << 10;
constexpr qint64 longestScan = 32 << 20;

/// `QByteArray::lastIndexOf` looks at one byte at a time.
qsizetype lastLineEnd(const QByteArray &bytes)
{
    const void *found = memrchr(bytes.constData(), '\n', std::size_t(bytes.size()));
    return found ? static_cast<const char *>(found) - bytes.constData() : -1;
}

} // namespace

void forEachLineBackwards(QIODevice &device, const std::function<bool(const QByteArray &)> &take)
{
    const qint64 limit = std::max<qint64>(0, device.size() - longestScan);
    QByteArray rest;
    bool overlong = false;
    for (qint64 end = device.size(); end > limit;) {
        const qint64 start = std::max(limit, end - pieceSize);
        device.seek(start);
        rest.prepend(device.read(end - start));
        end = start;
        for (qsizetype newline = 0; (newline = lastLineEnd(rest)) >= 0; rest.truncate(newline)) {
            if (!std::exchange(overlong, false) && !take(rest.sliced(newline + 1)))
                return;
        }
        overlong = overlong || rest.size() > longestRow;
        if (overlong)
            rest.clear();
    }
    if (limit == 0 && !overlong)
        take(rest);
}

bool openRegular(QFile &file)
{
    return QFileInfo(file.fileName()).isFile() && file.open(QIODevice::ReadOnly);
}

} // namespace wai
