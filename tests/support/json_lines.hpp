#pragma once

#include <nlohmann/json.hpp>

namespace gwimun::test {

using Json = nlohmann::json;

/// The whole lines of an event log, which may still be being written. An empty `type` stands for all.
inline std::vector<Json> events_in(std::string_view log, const std::string& type = "") {
    std::vector<Json> events;
    for (std::size_t end = log.find('\n'); end != std::string_view::npos; end = log.find('\n')) {
        if (Json event = Json::parse(log.substr(0, end)); type.empty() || event.at("type") == type) {
            events.push_back(std::move(event));
        }
        log.remove_prefix(end + 1);
    }
    return events;
}

}  // namespace gwimun::test
