#include "content/need.hpp"

#include <fmt/core.h>

#include <array>

#include "core/error.hpp"

namespace gwimun::content {

void require(std::span<const Need> needs, Need::Kind kind, const std::function<bool(const std::string&)>& exists) {
    constexpr std::array nouns{"text", "sprite", "sound", "asset"};
    std::string message;
    for (const Need& need : needs) {
        if (need.kind == kind && !exists(need.name)) {
            message += fmt::format("{}{}: needs the {} \"{}\", which does not exist", message.empty() ? "" : "\n",
                                   need.where, nouns.at(static_cast<std::size_t>(kind)), need.name);
        }
    }
    if (!message.empty()) {
        throw BadInput(message);
    }
}

}  // namespace gwimun::content
