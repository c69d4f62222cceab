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
    // Each worker would get a heap of its own, and one large buffer would raise the size at which they are unmapped.
    mallopt(M_ARENA_MAX, 1);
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
