#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace gwimun::content {

/// Something that the data calls for by name.
struct Need {
    enum class Kind : std::uint8_t { text, sprite, sound, file };  ///< A file is named from assets/.

    Kind kind = Kind::text;
    std::string name;
    std::string where;  ///< `file:line: key`
};

/// Throws BadInput, listing every need of this kind that does not exist.
void require(std::span<const Need> needs, Need::Kind kind, const std::function<bool(const std::string&)>& exists);

}  // namespace gwimun::content
