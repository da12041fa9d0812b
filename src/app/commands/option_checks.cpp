#include "app/commands/option_checks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/commands/balance_command.hpp"
#include "core/error.hpp"

namespace gwimun::app {
namespace {

void check_field_flags(const Options& options) {
    if ((options.in_station() || options.mode == "lab") && (options.hero || options.unlocked)) {
        throw BadInput(std::string(options.hero ? "--hero" : "--unlocked") + ": is for field and parade");
    }
    if (options.ground && (options.in_station() || options.mode == "lab" || options.mode == "parade")) {
        throw BadInput("--ground: is for field, as in `gwimun play field --ground village`");
    }
    if (options.host > 0 && options.mode != "parade") {
        throw BadInput("--monsters: is for parade, as in `gwimun play parade --monsters 10000`");
    }
}

void check_balance_flags(const Options& options) {
    if (options.command != Command::balance) {
        return;
    }
    if (options.practice || !options.events.empty() || !options.record.empty()) {
        throw BadInput("--events, --record and --practice: are for one run, not for balance");
    }
    const auto more = static_cast<std::uint64_t>(options.balance->count() - 1);
    if (options.seed.value_or(1) > std::numeric_limits<std::uint64_t>::max() - more) {
        throw BadInput("--seed: is too near the last seed for that many --runs");
    }
    if (options.seed && !options.balance->runs && !options.balance->shards.empty()) {
        throw BadInput("--seed: with --merge, needs --runs too");
    }
}

void check_bestiary_flags(const Options& options) {
    if (options.practice && options.mode != "field" && options.mode != "station") {
        throw BadInput("--practice: is for field and station, as in `gwimun play field --practice ID`");
    }
    if (options.tier && !options.practice && !options.page) {
        throw BadInput("--tier: needs --practice, or the --page of a shot");
    }
    const bool has_pages = options.screen == "bestiary" || options.screen == "panel" || options.mode == "lab";
    if (options.page && !has_pages) {
        throw BadInput("--page: needs --screen bestiary or panel");
    }
    if (options.all_met && options.screen != "bestiary") {
        throw BadInput("--all-met: needs --screen bestiary");
    }
}

void check_screen(const Options& options) {
    const std::string& screen = options.screen;
    const auto is = [&](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, screen) > 0;
    };
    if (options.mode != "title" && is({"bestiary", "replays"})) {
        throw BadInput("--screen: only the title has the " + screen);
    }
    if (options.mode != "title" && is({"setup", "deeds", "records"})) {
        throw BadInput("--screen: only the title has " + screen + ", as in `gwimun shot title --screen " + screen +
                       "`");
    }
    if (options.mode == "title" && is({"cards", "pause", "report", "panel", "overlays"})) {
        refuse("--screen", screen,
               "settings, controls, guide, bestiary, setup, deeds, records or replays for the title");
    }
    if (!options.in_station() && screen == "prompts") {
        throw BadInput("--screen: only the Station has prompts");
    }
    if (!options.in_station() && std::ranges::count(bag_pages, screen) > 0) {
        throw BadInput("--screen: only the Station has a bag and its pages");
    }
    if (options.in_station() && screen == "cards") {
        refuse(
            "--screen", screen,
            "pause, report, settings, controls, guide, prompts, panel, overlays or a page of the bag for the Station");
    }
    if (!options.orders.empty() && (options.mode == "title" || options.mode == "lab")) {
        throw BadInput("--do: is for a run, as in `gwimun shot field --do spawn=fox`");
    }
}

void check_series(const Options& options) {
    constexpr Time most_frames = 9999;
    if (!options.every) {
        return;
    }
    if (options.mode == "title" || options.mode == "lab") {
        throw BadInput("--every: is for a run, as in `gwimun shot field --at 60 --every 15`");
    }
    const Time span = options.at - options.from.value_or(0);
    if (span < 0) {
        throw BadInput("--from: is after --at");
    }
    if (*options.every < one_tick || span / *options.every >= most_frames) {
        throw BadInput("--every: must be 0.017 or more, and give at most 9999 frames");
    }
}

void check_lab_flags(const Options& options) {
    const std::array<std::pair<const char*, bool>, 10> run_flags{{{"--seed", options.seed.has_value()},
                                                                  {"--bot", !options.bot.empty()},
                                                                  {"--until", options.until.has_value()},
                                                                  {"--difficulty", options.difficulty.has_value()},
                                                                  {"--tier", options.tier.has_value()},
                                                                  {"--monsters", options.host > 0},
                                                                  {"--invulnerable", options.invulnerable},
                                                                  {"--unarmed", options.unarmed},
                                                                  {"--events", !options.events.empty()},
                                                                  {"--screen", !options.screen.empty()}}};
    for (const auto& [flag, given] : run_flags) {
        if (given && options.mode == "lab") {
            throw BadInput(std::string(flag) + ": is not for the lab, which is no run");
        }
    }
}

void check_replay_flags(const Options& options) {
    const bool has_runs = options.command <= Command::shot && options.mode != "lab" &&
                          (options.mode != "title" || options.command == Command::play);
    if (!options.record.empty() && !has_runs) {
        throw BadInput("--record: is for a run, as in `gwimun play field --record FILE`");
    }
    const auto clash = [](const std::filesystem::path& a, const std::filesystem::path& b) {
        std::error_code ignored;
        const auto place = [&](const auto& path) { return weakly_canonical(absolute(path, ignored), ignored); };
        return !a.empty() && !b.empty() && (equivalent(a, b, ignored) || (!place(a).empty() && place(a) == place(b)));
    };
    for (const std::filesystem::path& file : {options.events, options.out}) {
        if (clash(options.replay, file) || clash(options.record, file)) {
            throw BadInput((options.record.empty() ? "" : "--record ") + file.string() +
                           ": would be overwritten by --events or --out");
        }
    }
    if (std::ranges::any_of(options.mods, [&](const auto& mod) { return clash(mod, options.record); })) {
        throw BadInput("--mod " + options.record.string() + ": would be overwritten by --record");
    }
}

void check_outputs(const Options& options) {
    std::error_code ignored;
    for (const auto& [flag, file] :
         {std::pair{"--out", options.out}, {"--dump", options.bench.dump}, {"--record", options.record}}) {
        if (!file.empty() && (!std::filesystem::is_directory(std::filesystem::absolute(file).parent_path(), ignored) ||
                              std::filesystem::is_directory(file, ignored))) {
            refuse(flag, file.string(), "a file in a folder that exists");
        }
    }
    for (const std::filesystem::path& mod : options.mods) {
        for (const std::filesystem::path& file : {options.events, options.out, options.bench.dump}) {
            if (std::filesystem::equivalent(mod, file, ignored)) {
                throw BadInput("--mod " + mod.string() + ": would be overwritten by --events, --out or --dump");
            }
        }
    }
}

}  // namespace

void refuse(std::string_view flag, std::string_view text, std::string_view wanted) {
    throw BadInput(fmt::format("{}: must be {}, not \"{}\"", flag, wanted, text));
}

void check_options(const Options& options) {
    check_balance_flags(options);
    check_lab_flags(options);
    check_screen(options);
    check_series(options);
    check_bestiary_flags(options);
    check_field_flags(options);
    if (options.command == Command::bake && !options.mods.empty() && options.out.empty()) {
        throw BadInput("--out: is needed with --mod, or the mod's mesh would replace the game's own");
    }
    check_replay_flags(options);
    check_outputs(options);
}

}  // namespace gwimun::app
