// A libFuzzer target for the replay reader. `scripts/fuzz` builds and runs it.
#include <cstdint>
#include <cstdlib>

#include "core/error.hpp"
#include "replay/format.hpp"

namespace gwimun::replay {
namespace {

/// Whatever is read must survive being written and read again. Only the first reading may refuse.
void try_reader(std::string_view bytes, const auto& read, const auto& write) {
    std::string written;
    try {
        written = write(read(bytes));
    } catch (const BadInput&) {
        return;
    }
    if (write(read(written)) != written) {
        std::abort();
    }
}

}  // namespace
}  // namespace gwimun::replay

// A file's checksums would turn nearly every mutation away, so each input is also taken as each section.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace gwimun::replay;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    try_reader(bytes, decode, encode);
    try_reader(bytes, parse_head, write_head);
    try_reader(bytes, parse_body, write_body);
    try_reader(bytes, unpack_data, pack_data);
    return 0;
}
