#include "content/moves.hpp"

#include "content/reader.hpp"

namespace gwimun::content {
namespace {

Time seconds_if_any(const Value& table, std::string_view key, double most) {
    return table.has(key) ? table[key].seconds(0, most) : 0;
}

void read_volley(const Value& table, MoveDef& move) {
    move.arc_degrees = table["arc_degrees"].number(0, 360);
    move.jitter_degrees = table["jitter_degrees"].number(0, 180);
    move.turn_degrees = table["turn_degrees"].number(-180, 180);
    move.shot_speed = table["shot_speed"].number(1, 1500);
    move.shot_life = table["shot_seconds"].seconds(0.1, 30);
    move.band = table["band"].choice<Band>({"knee", "chest"});
}

void read_chain(const Value& table, MoveDef& move) {
    move.winded = seconds_if_any(table, "winded", 30);
    if (table.has("chain")) {
        move.chain = each(table["chain"].items(1, 8), [](const Value& links) { return links.whole(1, 20); });
    }
    if (move.chain.empty() && (move.winded > 0 || move.kind == MoveKind::swipe)) {
        move.chain = {1};
    }
}

/// What only its kind has.
void read_particulars(const Value& table, MoveDef& move, const std::vector<std::string>& conjured) {
    switch (move.kind) {
        case MoveKind::volley: read_volley(table, move); break;
        case MoveKind::rain: move.burns = table["burns"].seconds(0, 60); break;
        case MoveKind::charge:
            move.shot_speed = table["speed"].number(100, 1500);
            move.reach = table["overshoot"].number(0, 1000);
            move.wave = table["shockwave"].number(1, 1000);
            move.lasts = table["stun"].seconds(0, 30);
            break;
        case MoveKind::pool:
            move.lasts = table["seconds"].seconds(0.1, 60);
            move.holds = seconds_if_any(table, "holds", 10);
            move.sets_in = seconds_if_any(table, "sets_in", 10);
            move.blinds = seconds_if_any(table, "blinds", 10);
            break;
        case MoveKind::gaze: move.arc_degrees = table["arc_degrees"].number(1, 170); [[fallthrough]];
        case MoveKind::snare: move.holds = table["holds"].seconds(0, 10); break;
        case MoveKind::conjure:
            move.calls = table["calls"].one_of(conjured);
            move.lasts = table["seconds"].seconds(0.1, 60);
            move.reach = table["distance"].number(50, 1000);
            move.arc_degrees = table["arc_degrees"].number(0, 360);
            break;
        case MoveKind::swipe:
            move.arc_degrees = table["arc_degrees"].number(1, 170);
            move.reach = table["lunge"].number(0, 500);
            break;
        default: break;
    }
}

}  // namespace

MoveDef read_move(const Value& table, const std::vector<std::string>& conjured) {
    using enum MoveKind;
    MoveDef move;
    move.id = table.key();
    move.kind = table["kind"].choice<MoveKind>({"volley", "pounce", "rain", "roar", "charge", "pool", "snare", "ambush",
                                                "surface", "gaze", "conjure", "swipe"});
    const auto is = [&](std::initializer_list<MoveKind> kinds) { return std::ranges::count(kinds, move.kind) > 0; };
    move.range = table["range"].number(0, 10'000);
    move.windup = table["windup"].seconds(0, 10);
    move.rest = table["rest"].seconds(0, 60);
    if (is({volley, rain, roar, pool, snare, conjure})) {
        move.count = table["count"].whole(1, 120);
        move.rage_count = table.has("rage_count") ? table["rage_count"].whole(0, 120) : 0;
    }
    if (!is({roar, surface})) {
        move.radius = table["radius"].number(1, 1000);
    }
    if (is({volley, rain})) {
        move.repeats = table["repeats"].whole(1, 100);
        move.interval = table["interval"].seconds(0, 10);
    }
    if (is({pounce, rain, pool, snare, ambush, surface})) {
        move.delay = table["delay"].seconds(0.1, 10);
    }
    if (is({rain, pool, snare})) {
        move.scatter = table["scatter"].number(0, 2000);
    }
    if (is({volley, pool}) && table.has("slow")) {
        move.slow = {table["slow"]["speed_factor"].number(0.1, 1), table["slow"]["seconds"].seconds(0, 10)};
    }
    if (move.kind >= charge && table.has("rage_size")) {
        move.rage_size = table["rage_size"].number(0.5, 3);
    }
    if (table.has("element")) {
        move.element = table["element"].choice<Element>({element_names.begin(), element_names.end()});
    }
    if (table.has("favours")) {
        move.favours = table["favours"].choice<Distance>({"any", "near", "middle", "far"});
    }
    if (is({pounce, charge, swipe})) {
        read_chain(table, move);
    }
    read_particulars(table, move, conjured);
    return move;
}

Traits read_traits(const Value& table) {
    Traits traits{.shield = table.has("shield") ? table["shield"].number(0, 10) : 0,
                  .in_water = table.has("in_water") ? table["in_water"].number(0, 3) : 0,
                  .hop = table.has("hop") ? table["hop"].seconds(0.2, 10) : 0,
                  .keeps_range = table.has("keeps_range") && table["keeps_range"].flag()};
    if (table.has("sprint")) {
        const Value sprint = table["sprint"];
        traits.sprint = sprint["speed"].number(0, 3);
        traits.sprint_lasts = sprint["seconds"].seconds(0.1, 60);
        traits.sprint_rests = sprint["rest"].seconds(0, 600);
    }
    return traits;
}

}  // namespace gwimun::content
