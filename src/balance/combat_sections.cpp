// The sections about who fought whom, and with what.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "balance/charts.hpp"
#include "balance/page.hpp"
#include "content/content.hpp"

namespace gwimun::balance {
namespace {

using content::Breed;

double share_of(double part, std::size_t all) { return all == 0 ? 0 : part / static_cast<double>(all); }

struct FightTimes {
    std::vector<double> won;  ///< Sorted.
    std::size_t met = 0;
};

/// With an empty `kind`, of the whole tier.
FightTimes fights_with(const Cohort* cohort, const std::string& kind, int tier) {
    FightTimes times;
    for (const Run* run : cohort == nullptr ? std::span<const Run* const>() : cohort->runs) {
        for (const Fight& fight : run->fights) {
            if (fight.tier == tier && (kind.empty() || fight.kind == kind)) {
                ++times.met;
                times.won.insert(times.won.end(), fight.slain ? 1 : 0, fight.seconds);
            }
        }
    }
    std::ranges::sort(times.won);
    return times;
}

Html fight_cell(const Page& page, const std::string& kind, int tier, double longest) {
    const Cohort& lead = page.findings.lead();
    const FightTimes now = fights_with(&lead, kind, tier);
    const FightTimes before = fights_with(page.findings.baseline_of(lead), kind, tier);
    const Scale x{0, longest, 2, tier == 0 ? 778.0 : 228.0};
    Html plots = html("<path class='rule' d='M{} 16H{}'/>", x.from, x.to);
    Html words;
    if (!before.won.empty()) {
        plots += box_plot(before.won, x, 7, "before");
        words += html("<span class='before'>{}</span> → ", page.amount(quantile(before.won, 0.5), Unit::seconds));
    }
    if (!now.won.empty()) {
        plots += box_plot(now.won, x, page.report.conditions.compares ? 25 : 16, "lead");
    }
    return html(
        "<td colspan='{}'>{}<b>{}</b> <small>{}</small><svg class='plot' aria-hidden='true' width='{}' "
        "height='32'>{}</svg></td>",
        tier == 0 ? "3" : "1", words, now.won.empty() ? "–" : page.amount(quantile(now.won, 0.5), Unit::seconds),
        now.met == 0 ? "" : page.say("slain", {{"slain", whole(now.won.size())}, {"met", whole(now.met)}}), x.to + 2,
        plots);
}

/// The end of the plots' scale. A stray fight is cut off, so that it does not flatten the rest.
double longest_fight(const Page& page, std::initializer_list<int> tiers) {
    const Cohort& lead = page.findings.lead();
    double longest = 1;
    for (const Cohort* cohort : {&lead, page.findings.baseline_of(lead)}) {
        for (const int tier : tiers) {
            const FightTimes times = fights_with(cohort, "", tier);
            longest = times.won.empty() ? longest : std::max(longest, quantile(times.won, tier == 0 ? 1 : 0.95));
        }
    }
    return std::ceil(longest / 10) * 10;
}

Html portrait(const Page& page, const Breed& breed) {
    return html("<th class='who'><span>{}{}</span></th>", page.picture(breed.sprite + "/move"),
                page.name({"monsters."}, breed.kind));
}

std::string tier_name(const Page& page, std::size_t tier) {
    const std::vector<Time>& times = page.content.bestiary.named.spawn_times;
    return tier < times.size() ? page.say("named_at", {{"time", minutes(exact_seconds(times[tier]))}})
                               : page.say("named");
}

struct WeaponTally {
    std::vector<double> shares;  ///< Of the damage, in each run that had it.
    std::vector<double> uses;
    double damage = 0;
    std::size_t wins = 0;
    std::size_t evolved = 0;
};

struct Armoury {
    explicit Armoury(const Cohort* cohort) {
        for (const Run* run : cohort == nullptr ? std::span<const Run* const>() : cohort->runs) {
            double dealt = 0;
            for (const WeaponUse& use : run->weapons) {
                dealt += use.damage;
            }
            damage += dealt;
            wins += run->cleared() ? 1U : 0U;
            for (const WeaponUse& use : run->weapons) {
                WeaponTally& tally = weapons[use.id];
                tally.shares.push_back(use.damage / std::max(dealt, 1.0));
                tally.uses.push_back(use.uses);
                tally.damage += use.damage;
                tally.wins += run->cleared() ? 1U : 0U;
                tally.evolved += use.evolved ? 1U : 0U;
            }
        }
    }

    double share(const std::string& id) const {
        return weapons.contains(id) ? weapons.at(id).damage / std::max(damage, 1.0) : 0;
    }

    std::map<std::string, WeaponTally> weapons;
    double damage = 0;
    std::size_t wins = 0;
};

double middle_of(std::vector<double> values) {
    std::ranges::sort(values);
    return quantile(values, 0.5);
}

std::string percent(const Page& page, double share) { return page.amount(std::round(share * 100) / 100, Unit::share); }

/// The brief's columns: the three ranks, the named at each tier, and the boss.
std::vector<const Breed*> compared_breeds(const content::Bestiary& bestiary) {
    std::vector<const Breed*> breeds;
    for (const content::Rank rank : {content::Rank::low, content::Rank::medium, content::Rank::high}) {
        breeds.push_back(&bestiary.breeds[content::Bestiary::ordinary(0, rank)]);
    }
    for (Index tier = 0; tier < content::named_tiers; ++tier) {
        breeds.push_back(&bestiary.breeds[bestiary.named_breed(0, tier)]);
    }
    breeds.push_back(&bestiary.breeds[bestiary.boss_breed()]);
    return breeds;
}

std::array<std::string, 7> stats_of(const Page& page, const Breed& breed) {
    std::vector<double> shots;
    for (const content::MoveDef& move : breed.moves) {
        if (move.kind == content::MoveKind::volley && !move.signature) {
            shots.push_back(move.damage);
        }
    }
    std::ranges::sort(shots);
    const content::Stats& stats = breed.stats;
    return {number(stats.health),
            number(stats.damage),
            number(stats.speed),
            number(stats.radius),
            number(stats.xp),
            percent(page, stats.push_taken),
            shots.empty() ? "–" : page.range(shots.front(), shots.back(), Unit::count)};
}

}  // namespace

Html fights_section(const Page& page) {
    const content::Bestiary& bestiary = page.content.bestiary;
    const double longest = longest_fight(page, {1, 2, 3});
    Html head = html("<th></th>");
    for (std::size_t tier = 0; tier < content::named_tiers; ++tier) {
        head += html("<th>{}</th>", tier_name(page, tier));
    }
    const auto row = [&](const Html& who, const std::string& kind) {
        return html("<tr>{}{}{}{}</tr>\n", who, fight_cell(page, kind, 1, longest), fight_cell(page, kind, 2, longest),
                    fight_cell(page, kind, 3, longest));
    };
    Html rows;
    for (Index member = 0; member < bestiary.named.roster_size; ++member) {
        const Breed& breed = bestiary.breeds[bestiary.named_breed(member, 0)];
        rows += row(portrait(page, breed), breed.kind);
    }
    rows += row(html("<th>{}</th>", page.say("all_named")), "");
    const double boss_longest = longest_fight(page, {0});
    rows += html("<tr>{}{}</tr>", portrait(page, bestiary.breeds[bestiary.boss_breed()]),
                 fight_cell(page, "", 0, boss_longest));
    return html("<p class='note'>{}</p>{}",
                page.say("notes.fights", {{"named", page.amount(longest, Unit::seconds)},
                                          {"boss", page.amount(boss_longest, Unit::seconds)}}),
                table(head, rows));
}

Html deaths_section(const Page& page) {
    std::vector<const Cohort*> cohorts;
    Html head = page.headings({"cause"});
    for (const Cohort& cohort : page.findings.cohorts) {
        if (!cohort.baseline || cohort.bot == page.findings.lead().bot) {
            cohorts.insert(cohort.baseline ? cohorts.begin() : cohorts.end(), &cohort);
        }
    }
    std::map<std::string, std::vector<double>> counts;
    std::vector<std::size_t> deaths(cohorts.size());
    for (std::size_t column = 0; column < cohorts.size(); ++column) {
        for (const Run* run : cohorts[column]->runs) {
            if (run->death) {
                ++counts.try_emplace(run->death->cause, cohorts.size()).first->second[column];
                ++deaths[column];
            }
        }
        head += html("<th>{} <small>{} / {}</small></th>", page.label(*cohorts[column]), whole(deaths[column]),
                     whole(cohorts[column]->runs.size()));
    }
    if (counts.empty()) {
        return page.note("notes.no_deaths");
    }
    std::vector<std::pair<std::string, std::vector<double>>> causes(counts.begin(), counts.end());
    std::ranges::stable_sort(causes, std::greater(), [](const auto& cause) { return cause.second; });
    Html rows;
    for (const auto& [cause, count] : causes) {
        Html cells;
        for (std::size_t column = 0; column < cohorts.size(); ++column) {
            const char* style = cohorts[column]->baseline ? "before" : "missed";
            cells += html("<td>{}</td>",
                          count[column] > 0 ? bar(share_of(count[column], deaths[column]), style, number(count[column]))
                                            : Html());
        }
        rows += html("<tr><th>{}</th>{}</tr>\n", page.name({"monsters.", "balance.causes."}, cause), cells);
    }
    return html("{}{}{}", page.note("notes.deaths"), table(head, rows), page.in_station() ? death_maps(page) : Html());
}

Html weapons_section(const Page& page) {
    const Cohort& lead = page.findings.lead();
    const Armoury now(&lead);
    const Armoury before(page.findings.baseline_of(lead));
    std::vector<std::string> ids;
    double largest = 1e-9;
    for (const auto& [id, tally] : now.weapons) {
        ids.push_back(id);
        largest = std::max({largest, now.share(id), before.share(id)});
    }
    std::ranges::stable_sort(ids, std::greater(), [&](const std::string& id) { return now.share(id); });
    Html rows;
    for (const std::string& id : ids) {
        const WeaponTally& tally = now.weapons.at(id);
        Html bars;
        if (page.report.conditions.compares) {
            bars += bar(before.share(id) / largest, "before", page.amount(before.share(id), Unit::share));
        }
        bars += bar(now.share(id) / largest, "lead", page.amount(now.share(id), Unit::share));
        const Html icon = page.picture((page.in_station() && id != "talisman" ? "station/gun_" : "icon/") + id);
        const double fired = middle_of(tally.uses);
        const std::string rounds = fired > 0 ? number(std::round(fired)) : "–";
        rows += html(
            "<tr><th class='who icon'><span>{}{}</span></th><td class='wide'>{}</td><td>{}</td><td>{}</td><td>{}</td>"
            "<td>{}</td></tr>\n",
            icon.empty() ? html("<i></i>") : icon,
            page.in_station() ? page.name({"station.items.", "report."}, id) : page.name({"items."}, id), bars,
            page.amount(middle_of(tally.shares), Unit::share),
            percent(page, share_of(static_cast<double>(tally.shares.size()), lead.runs.size())),
            now.wins == 0 ? "–" : percent(page, share_of(static_cast<double>(tally.wins), now.wins)),
            page.in_station() ? rounds
                              : percent(page, share_of(static_cast<double>(tally.evolved), tally.uses.size())));
    }
    const Html head = page.headings(
        {"weapon", "of_damage", "where_held", "of_runs", "of_wins", page.in_station() ? "rounds" : "evolved"});
    return rows.empty() ? rows : html("{}{}", page.note("notes.weapons"), table(head, rows));
}

Html bestiary_section(const Page& page) {
    constexpr std::array stats{"health", "damage", "speed", "radius", "xp", "push_taken", "shots"};
    const std::vector<const Breed*> breeds = compared_breeds(page.content.bestiary);
    const std::vector<const Breed*> unmodded = compared_breeds(page.report.unmodded.bestiary);
    Html head = html("<th></th>");
    for (const char* rank : {"low", "medium", "high"}) {
        head += html("<th>{}</th>", page.say(std::string("ranks.") + rank));
    }
    for (std::size_t tier = 0; tier < content::named_tiers; ++tier) {
        head += html("<th class='lead'>{}</th>", tier_name(page, tier));
    }
    head += html("<th>{}</th>", page.name({"monsters."}, breeds.back()->kind));
    Html rows;
    for (std::size_t stat = 0; stat < stats.size(); ++stat) {
        Html cells;
        for (std::size_t column = 0; column < breeds.size(); ++column) {
            const std::string now = stats_of(page, *breeds[column]).at(stat);
            const std::string before = stats_of(page, *unmodded[column]).at(stat);
            cells += now == before
                         ? html("<td>{}</td>", now)
                         : html("<td><span class='before'>{}</span> → <b class='lead'>{}</b></td>", before, now);
        }
        rows += html("<tr><th>{}</th>{}</tr>\n", page.say(std::string("stats.") + stats.at(stat)), cells);
    }
    return html("{}{}", page.note("notes.bestiary"), table(head, rows));
}

}  // namespace gwimun::balance
