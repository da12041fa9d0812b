#include "replay/playable.hpp"

#include <fmt/core.h>

#include "baking/bake.hpp"
#include "core/error.hpp"
#include "replay/format.hpp"
#include "replay/rules_version.hpp"

namespace gwimun::replay {
namespace {

using content::Node;

content::Content read_carried(const Node& carried, const Node& today) {
    std::string problems;
    // Today's sounds may name a room or a creature that the replay's data lacks.
    for (const Node& data : {over_todays_presentation(carried, today), carried}) {
        try {
            return content::read_content(data);
        } catch (const BadInput& error) {
            problems = problems.empty() ? error.what() : problems;
        }
    }
    refuse_data(problems);
}

}  // namespace

Node over_todays_presentation(const Node& carried, const Node& today) {
    Node data{.file = carried.file};
    for (const char* table : {"sounds", "text"}) {
        if (const Node* found = today.find(table)) {
            data.children.push_back(*found);
        }
    }
    lay_over(data, carried);
    return data;
}

void require_our_rules(const Head& head) {
    if (head.format > format_version) {
        throw Unplayable(Unplayable::Cause::format,
                         fmt::format("cannot be played: a newer Gwimun wrote it in format {}, and this one reads up to "
                                     "format {}",
                                     head.format, format_version));
    }
    if (head.rules != rules_version) {
        throw Unplayable(Unplayable::Cause::rules,
                         fmt::format("cannot be played: it was recorded under rules version {}, and this Gwimun has "
                                     "version {}, so the same inputs would not give the same run",
                                     head.rules, rules_version));
    }
}

void refuse_data(std::string_view problems) {
    std::string first(problems.substr(0, std::min<std::size_t>(problems.find('\n'), 300)));
    std::ranges::replace_if(first, [](unsigned char letter) { return letter < 0x20; }, '?');
    throw Unplayable(Unplayable::Cause::data, "cannot be played: this Gwimun does not read its data: " + first, first);
}

Playable::Playable(std::string_view file, const Node& todays_data) {
    require_our_rules(decode_head(file));
    replay = decode(file);
    content = read_carried(unpack_data(replay.body.data), todays_data);
    if (replay.head.facts.in_station()) {
        baking::refresh_mesh(content);  // As the launch that recorded it did.
    }
}

}  // namespace gwimun::replay
