#include "core/memory.hpp"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace gwimun {

void release_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace gwimun
