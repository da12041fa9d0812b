#include "content/station/toad_rules.hpp"

#include "content/reader.hpp"

namespace gwimun::content {

ToadRules read_toad(const Value& table, const Building& building) {
    return {.full_share = table["full_share"].number(0, 0.99),
            .fuse = table["fuse"].seconds(0, 10),
            .last_hop = table["last_hop"].number(0, 10),
            .throw_length = table["throw_length"].number(0, 20),
            .throw_seconds = table["throw_seconds"].number(0.1, 1.5),
            .from = table["from"].seconds(0, 36'000),
            .budget = table["budget"].whole(0, 10'000),
            .gap = table["gap"].seconds(0.5, 3600),
            .lair = table["lair"].one_of(ids_of(building.zones)),
            .lair_gap = table["lair_gap"].seconds(0.5, 3600)};
}

}  // namespace gwimun::content
