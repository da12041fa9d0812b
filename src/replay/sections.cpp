#include "replay/sections.hpp"

#include <zlib.h>

namespace gwimun::replay {

void put_section(std::string& file, const std::string& plain, Effort effort) {
    uLongf size = compressBound(static_cast<uLong>(plain.size()));
    std::string packed(size, 0);
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(plain.data()),
                  static_cast<uLong>(plain.size()),
                  effort == Effort::quick ? Z_BEST_SPEED : Z_DEFAULT_COMPRESSION) != Z_OK) {
        throw std::runtime_error("there is no memory to compress the run");
    }
    packed.resize(size);
    put_number(file, plain.size());
    put_text(file, packed);
}

std::string take_section(Source& file, std::size_t most) {
    constexpr std::size_t best_ratio = 1032;  // Of deflate: a claim beyond it is refused before memory is spent on it.
    const std::size_t claimed = file.up_to(most, "the size of a section");
    const std::string_view packed = file.text();
    std::string plain(claimed <= std::uint64_t{packed.size()} * best_ratio ? claimed : 0, 0);
    auto size = static_cast<uLongf>(plain.size());
    auto used = static_cast<uLong>(packed.size());
    const int result = uncompress2(reinterpret_cast<Bytef*>(plain.data()), &size,
                                   reinterpret_cast<const Bytef*>(packed.data()), &used);
    if (result != Z_OK || size != claimed || used != packed.size()) {
        damaged("a section fails its checksum");
    }
    return plain;
}

}  // namespace gwimun::replay
