#include "app/screens/bestiary/entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "combat/damage.hpp"
#include "content/station/rules.hpp"
#include "ui/widgets.hpp"

namespace gwimun::app {
namespace {

using content::Breed;
using content::MoveDef;
using content::MoveKind;
using content::Phrases;
using content::Rank;

const std::string& say_or(const Phrases& phrases, const std::string& key, const std::string& other_key) {
    return phrases[phrases.by_key.contains(key) ? key : other_key];
}

std::string percent(float share) { return std::to_string(std::lround(share * 100)); }

std::string traits_of(const content::Bestiary& bestiary, const Phrases& phrases, const Breed& breed) {
    std::string text;
    const auto add = [&](bool has, const std::string& name, const std::string& value = "") {
        if (has) {
            text += (text.empty() ? "" : " ") + phrases.fill("bestiary.traits." + name, {{"value", value}});
        }
    };
    const content::Traits& traits = breed.traits;
    const content::Manner& manner = breed.manner;
    const auto has_doubles = [&](const MoveDef& move) {
        return move.calls != no_index && bestiary.breeds[move.calls].sprite == breed.sprite;
    };
    add(traits.shield > 0, "shield", percent(traits.shield));
    add(traits.keeps_range, "keeps_range");
    add(traits.sprint > 0, "sprint", percent(traits.sprint));
    add(traits.in_water > 0, "in_water", percent(traits.in_water));
    add(traits.hop > 0, "hop");
    add(std::ranges::any_of(breed.moves, has_doubles), "doubles");
    add(breed.rank == Rank::named, "rage", percent(bestiary.named.rage_below));
    add(breed.rank == Rank::boss, "phases", std::to_string(bestiary.boss.phases.size()));
    add(breed.rank == Rank::boss, "winded", fmt::format("{:.3g}", bestiary.boss.winded_damage));
    if (!breed.elite()) {
        add(manner.weight >= 3, "heavy");
        add(manner.glides, "glides");
        add(manner.swims, "swims");
        add(manner.fades, "fades");
        add(manner.blocks_shots, "blocks_shots");
        add(manner.flank_degrees > 0, "flanks");
        add(manner.rush.range > 0 && manner.rush.cooldown == 0, "fits_and_starts");
        add(manner.slow.lasts > 0, "slows", percent(1 - manner.slow.speed_factor));
        add(breed.rank == Rank::special, "bursts", std::to_string(bestiary.toad.to_monsters));
    }
    add(text.empty(), "none");
    return text;
}

/// The texts for a move that has none of its own.
const char* sort_of(MoveKind kind) {
    switch (kind) {
        case MoveKind::volley: return "volley";
        case MoveKind::roar:
        case MoveKind::conjure: return "calling";
        default: return "mark";
    }
}

/// With no texts of its own, a move goes by its id.
Entry::Move describe(const Phrases& phrases, const std::string& id, const std::string& sort, int damage, Time warning) {
    const auto part = [&](const char* name) {
        return say_or(phrases, "bestiary.moves." + id + name, "bestiary.sorts." + sort + name);
    };
    const std::string name_key = "bestiary.moves." + id + ".name";
    std::string figures = damage > 0 ? phrases.fill("bestiary.damage", {{"value", std::to_string(damage)}}) : "";
    if (warning > 0) {
        figures += (figures.empty() ? "" : " · ") +
                   phrases.fill("bestiary.warning", {{"value", fmt::format("{:.3g}", to_seconds(warning))}});
    }
    return {phrases.by_key.contains(name_key) ? phrases[name_key] : id, figures, part(".tell"), part(".counter")};
}

Entry::Figures figures_of(std::string label, const content::Stats& stats) {
    return {std::move(label),
            {ui::grouped(stats.health), ui::grouped(stats.damage), ui::grouped(std::lround(stats.speed)),
             stats.xp > 0 ? ui::grouped(stats.xp) : "-"}};
}

}  // namespace

std::vector<Entry::Move> moves_of(const content::Content& content, const Phrases& phrases, const Breed& breed) {
    std::vector<Entry::Move> moves;
    std::vector<MoveDef> defs = breed.moves;
    std::ranges::stable_sort(defs, {}, [](const MoveDef& def) { return def.signature ? -1 : def.from_phase; });
    moves.reserve(defs.size());
    for (const MoveDef& def : defs) {
        moves.push_back(describe(phrases, def.id, sort_of(def.kind), def.damage, def.windup));
    }
    if (breed.elite()) {
        return moves;
    }
    if (const content::RushDef& rush = breed.manner.rush; rush.range > 0) {
        moves.push_back(describe(phrases, "rush_" + breed.kind, "rush", 0, rush.windup));
        if (!phrases.by_key.contains("bestiary.moves.rush_" + breed.kind + ".name")) {
            moves.back().name = phrases["bestiary.sorts.rush.name"];
        }
    }
    moves.push_back(
        breed.rank == Rank::special
            ? describe(phrases, "blast", "mark", breed.stats.damage, content.bestiary.toad.swells)
            : describe(phrases, "blow", "mark", breed.stats.damage, content.station->monsters.of(breed.rank).windup));
    return moves;
}

const std::string& tier_name(const Phrases& phrases, Index tier) {
    return phrases[std::string("bestiary.tiers.") + name_of(static_cast<Rank>(tier))];
}

std::vector<std::pair<Colour, Entry::Move>> signatures(const content::Content& content, const Phrases& phrases) {
    const content::Bestiary& bestiary = content.bestiary;
    const Breed& toad = bestiary.breeds[bestiary.toad_breed()];
    std::vector<std::pair<Colour, Entry::Move>> all{{toad.colour, moves_of(content, phrases, toad).back()}};
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        const Breed& breed = bestiary.breeds[bestiary.named_breed(member, 0)];
        std::vector<Entry::Move> moves = moves_of(content, phrases, breed);
        moves.resize(static_cast<std::size_t>(std::ranges::count_if(breed.moves, &MoveDef::signature)));
        for (Entry::Move& move : moves) {
            if (std::ranges::none_of(all, [&](const auto& listed) { return listed.second.name == move.name; })) {
                all.emplace_back(breed.colour, std::move(move));
            }
        }
    }
    return all;
}

std::string short_name(const content::Content& content, const Phrases& phrases, const combat::Creature& creature) {
    return say_or(phrases, "bestiary.names." + creature.id,
                  "monsters." + content.bestiary.breeds[creature.at_tier(1)].name());
}

Entry entry_for(const content::Content& content, const Phrases& phrases, const combat::Creature& creature, Index tier) {
    const std::vector<Breed>& breeds = content.bestiary.breeds;
    const Breed& breed = breeds[creature.at_tier(tier)];
    Entry entry{.title = phrases["monsters." + breed.name()],
                .lore = say_or(phrases, "bestiary.lore." + creature.id, "bestiary.no_lore"),
                .traits = traits_of(content.bestiary, phrases, breed),
                .haunts = phrases[std::string("bestiary.where.") + name_of(std::max(breed.rank, Rank::high))],
                .figures = {},
                .moves = moves_of(content, phrases, breed)};
    if (breed.rank == Rank::boss) {
        content::Stats indoors = breed.stats;
        indoors.health = combat::hit_points(static_cast<float>(indoors.health) * content.station->tiger.health_share);
        entry.figures = {figures_of(phrases["title.field"], breed.stats),
                         figures_of(phrases["title.station"], indoors)};
        return entry;
    }
    for (Index row = 0; row < creature.breeds.size(); ++row) {
        const std::string label = creature.breeds.size() > 1 ? tier_name(phrases, row) : "";
        entry.figures.push_back(figures_of(label, breeds[creature.breeds[row]].stats));
    }
    return entry;
}

}  // namespace gwimun::app
