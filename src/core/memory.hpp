#pragma once

namespace gwimun {

/// Hands the heap's free pages back to the system. Call it after decoding something large: glibc would keep them.
void release_freed_memory();

}  // namespace gwimun
