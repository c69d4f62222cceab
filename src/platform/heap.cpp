#include "platform/heap.h"

#include <QByteArray>

#include <malloc.h>

namespace wai::heap {
namespace {

constexpr const char *tunables = "GLIBC_TUNABLES";
constexpr const char *smallThreadCaches = "glibc.malloc.tcache_max=128";

} // namespace

void keepSmall()
{
    // The threads that start with the app get a heap each, since the GUI would wait for one that it shared with a busy
    // writer. Later workers share those.
    mallopt(M_ARENA_MAX, 6);
    // `trim` does not reach the end of a thread's heap.
    mallopt(M_TOP_PAD, 0);
    mallopt(M_TRIM_THRESHOLD, 16 << 10);
    // One large buffer would raise the size from which a block gets a mapping of its own.
    mallopt(M_MMAP_THRESHOLD, 64 << 10);
    // It is not meant for the programs that this one starts.
    if (qgetenv(tunables) == smallThreadCaches)
        qunsetenv(tunables);
}

void keepNextSmall()
{
    if (!qEnvironmentVariableIsSet(tunables))
        qputenv(tunables, smallThreadCaches);
}

void trim()
{
    malloc_trim(0);
}

} // namespace wai::heap
