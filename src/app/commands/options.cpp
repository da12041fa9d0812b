// The only file that sees CLI11, which is slow to compile.
#include "app/commands/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "app/commands/balance_command.hpp"
#include "app/commands/option_checks.hpp"
#include "app/version.hpp"
#include "balance/sweep.hpp"
#include "content/parade_rules.hpp"
#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/paths.hpp"
#include "tools/horde_bench.hpp"

namespace gwimun::app {
namespace {

/// CLI11's own conversions read 010 as octal, wrap -1 around and let NaN through its ranges.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Time parse_seconds(std::string_view flag, std::string_view text) {
    constexpr double longest = 86'400;
    const std::optional<double> seconds = parse_decimal(text);
    if (!seconds || *seconds < 0 || *seconds > longest) {
        refuse(flag, text, fmt::format("a number of seconds from 0 to {:.0f}", longest));
    }
    return from_seconds(*seconds);
}

int parse_count(std::string_view flag, std::string_view text, int most) {
    const int count = parse_number<int>(text).value_or(0);
    if (count < 1 || count > most) {
        refuse(flag, text, fmt::format("a whole number from 1 to {}", most));
    }
    return count;
}

Vec2 parse_size(std::string_view text) {
    constexpr int least = 64;
    constexpr int most = 7680;
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const int width = parse_number<int>(text.substr(0, cross)).value_or(0);
    const int height = parse_number<int>(text.substr(std::min(cross + 1, text.size()))).value_or(0);
    if (std::min(width, height) < least || std::max(width, height) > most) {
        refuse("--size", text, fmt::format("WIDTHxHEIGHT, each from {} to {}", least, most));
    }
    return {static_cast<float>(width), static_cast<float>(height)};
}

/// Declares the flags, which fill in `options` as they are parsed.
struct Flags {
    Options& options;

    static CLI::Option* add(CLI::App& app, const std::string& name, const std::string& type, const std::string& help,
                            const std::function<void(const std::string&)>& take) {
        return app.add_option_function<std::string>(name, take, help)->type_name(type);
    }

    static CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& help,
                                 std::filesystem::path& path) {
        return add(app, name, "PATH", help, [&path, name](const std::string& text) {
            path = path_from(text);
            if (text.empty()) {
                refuse(name, text, "a path");
            }
        });
    }

    void add_common(CLI::App& app) const {
        const auto take_mods = [&mods = options.mods](const std::vector<std::string>& files) {
            std::ranges::transform(files, std::back_inserter(mods), path_from);
        };
        app.add_option_function<std::vector<std::string>>("--mod", take_mods,
                                                          "A TOML file to lay over the data; repeatable")
            ->type_name("FILE")
            ->allow_extra_args(false);
        add(app, "--lang", "ko|en", "The language of the game",
            [&language = options.language](const std::string& code) {
                if (code != "ko" && code != "en") {
                    refuse("--lang", code, "ko or en");
                }
                language = code == "ko" ? content::Language::korean : content::Language::english;
            });
        add_path(app, "--user-dir", "Where settings, records and runs are kept; only a window uses it",
                 options.user_dir);
    }

    void add_seed(CLI::App& app) const {
        add(app, "--seed", "N", "Fixes the run; 64 bits", [&seed = options.seed](const std::string& text) {
            seed = parse_number<std::uint64_t>(text);
            if (!seed) {
                refuse("--seed", text, "a whole number from 0 to 18446744073709551615");
            }
        });
    }

    void add_run(CLI::App& app) const {
        add_common(app);
        add_seed(app);
        add(app, "--bot", "NAME", "Who plays: idle, novice, skilled or fleeing",
            [&bot = options.bot](const std::string& name) {
                bot = name;
                if (name.empty()) {
                    refuse("--bot", name, "the name of a bot");
                }
            });
        add(app, "--until", "SECONDS", "Stop at this time on the run clock",
            [&until = options.until](const std::string& text) { until = parse_seconds("--until", text); });
        add(app, "--difficulty", "easy|normal|hard", "Of the run",
            [&difficulty = options.difficulty](const std::string& name) {
                const auto& names = content::difficulty_names;
                const auto found = std::ranges::find(names, name);
                if (found == names.end()) {
                    refuse("--difficulty", name, "easy, normal or hard");
                }
                difficulty = static_cast<content::Difficulty>(found - names.begin());
            });
        add(app, "--hero", "ID", "Of the Field or the Parade: shaman, monk, hunter or scholar",
            [&hero = options.hero](const std::string& id) { hero = id; });
        add(app, "--ground", "ID", "Of the Field: village, mountain or marsh",
            [&ground = options.ground](const std::string& id) { ground = id; });
        app.add_flag("--unlocked", options.unlocked, "Play the Field or the Parade with everything unlocked");
        add(app, "--practice", "ID[,ID]", "A bout against one creature or two named, and nothing else",
            [&practice = options.practice](const std::string& ids) { practice = ids; });
        add(app, "--tier", "low|medium|high", "Of the bout's opponents, and of your kit",
            [&tier = options.tier](const std::string& name) {
                for (const content::Rank rank : {content::Rank::low, content::Rank::medium, content::Rank::high}) {
                    tier = name == name_of(rank) ? static_cast<Index>(rank) : tier;
                }
                if (!tier) {
                    refuse("--tier", name, "low, medium or high");
                }
            });
        add(app, "--monsters", "N", "Begin the Parade where its host is this large",
            [&host = options.host](const std::string& text) {
                host = parse_count("--monsters", text, content::largest_host);
            });
        app.add_flag("--invulnerable", options.invulnerable, "Nothing damages the player");
        app.add_flag("--unarmed", options.unarmed, "Nothing damages monsters");
        add_path(app, "--events", "Write the run's events here, as JSON Lines", options.events);
        add_path(app, "--record", "Write the run's replay here", options.record);
    }

    void add_size(CLI::App& app) const {
        add(app, "--size", "WxH", "In pixels",
            [&size = options.size](const std::string& text) { size = parse_size(text); });
    }

    CLI::App& add_command(CLI::App& app, Command command, const std::string& name, const std::string& help,
                          const std::vector<std::string>& modes) const {
        CLI::App& sub = *app.add_subcommand(name, help);
        sub.callback([&chosen = options.command, command] { chosen = command; });
        if (!modes.empty()) {
            sub.add_option("MODE", options.mode)->required()->check(CLI::IsMember(modes));
            add_run(sub);
        }
        return sub;
    }

    void add_balance(CLI::App& app) const {
        constexpr int most_threads = 1024;
        options.balance = std::make_shared<BalanceOptions>();
        BalanceOptions& own = *options.balance;
        CLI::App& sub = add_command(app, Command::balance, "balance",
                                    "Play many seeds, write a report, and exit 1 if a design target is missed",
                                    {"field", "station", "endless", "parade"});
        for (const char* of_one_run : {"--events", "--record", "--practice", "--tier"}) {
            if (CLI::Option* option = sub.get_option_no_throw(of_one_run)) {
                sub.remove_option(option);
            }
        }
        sub.get_option("--seed")->description("The first seed; 1 unless given");
        sub.get_option("--bot")->description("Only this bot plays; otherwise each that has a target");
        add_path(sub, "--out", "The folder for report.html and runs.jsonl; runs that it has are kept", own.out)
            ->required();
        add(sub, "--runs", "N", "How many seeds; 100 unless given",
            [&own](const std::string& text) { own.runs = parse_count("--runs", text, balance::most_seeds); });
        add(sub, "--threads", "T", "One for each core unless given",
            [&own](const std::string& text) { own.threads = parse_count("--threads", text, most_threads); });
        sub.add_option_function<std::vector<std::string>>(
               "--merge",
               [&own](const auto& paths) { std::ranges::transform(paths, std::back_inserter(own.shards), path_from); },
               "Take in the runs of other sweeps: their folders or files")
            ->type_name("PATH");
        sub.add_flag("--fresh", own.fresh, "Discard the runs that are in --out");
        sub.add_flag("--no-compare", own.no_compare, "Do not play each run without the mods too");
        sub.add_flag("--no-report", own.no_report, "Write only runs.jsonl, as for a shard");
    }

    void add_replay(CLI::App& app) const {
        CLI::App& sub = add_command(app, Command::replay, "replay", "Watch a recorded run, or verify it", {});
        add_path(sub, "FILE", "The replay", options.replay)->required();
        add_common(sub);
        add_size(sub);
        CLI::Option* verify = sub.add_flag("--verify", options.verify,
                                           "Play it with no window, print the summary, and exit 1 if it diverges");
        add(sub, "--at", "SECONDS", "Begin at this time on the run clock", [&at = options.at](const std::string& text) {
            at = parse_seconds("--at", text);
        })->excludes(verify);
        add_path(sub, "--out", "Save that frame as a PNG file, with no display", options.out)->excludes(verify);
        add_path(sub, "--events", "Write the run's events here, as JSON Lines", options.events)->needs(verify);
    }

    void add_bench(CLI::App& app) const {
        constexpr int most_threads = 64;
        BenchOptions& bench = options.bench;
        CLI::App& sub = add_command(app, Command::bench, "bench", "Time the Field's tick in a packed crowd", {});
        sub.add_option("SCENE")->required()->check(CLI::IsMember({"horde"}));
        add_common(sub);
        add_seed(sub);
        add(sub, "--monsters", "N", fmt::format("From 1 to {}", tools::most_bench_monsters),
            [&bench](const std::string& text) {
                bench.monsters = parse_count("--monsters", text, tools::most_bench_monsters);
            })
            ->required();
        add(sub, "--threads", "T", "One for each core unless given, up to 8",
            [&bench](const std::string& text) { bench.threads = parse_count("--threads", text, most_threads); });
        sub.add_flag("--portable", bench.portable, "Keep to the instructions that every processor has");
        add_path(sub, "--dump", "Write the last tick's monsters here, as CSV", bench.dump);
    }
};

}  // namespace

std::variant<Options, std::string> parse_options(int argc, const char* const* argv) {
    Options options;
    const Flags flags{options};
    CLI::App app("Gwimun, a Korean folk-horror survival game. With no command it opens the title screen.", "gwimun");
    app.set_version_flag("--version", "gwimun " + version());
    app.require_subcommand(0, 1);
    flags.add_run(app);
    flags.add_size(app);

    flags.add_size(flags.add_command(app, Command::play, "play",
                                     "Go straight into a run or the feel lab; with --bot, watch one",
                                     {"field", "station", "endless", "parade", "lab"}));
    flags.add_command(app, Command::sim, "sim", "Play a run with no window or sound, and print a summary",
                      {"field", "station", "endless", "parade"});

    CLI::App& shot = flags.add_command(app, Command::shot, "shot", "Save the real frame at a moment, with no display",
                                       {"field", "station", "endless", "parade", "title", "lab"});
    flags.add_size(shot);
    Flags::add(shot, "--at", "SECONDS", "The moment, on the run clock",
               [&](const std::string& text) { options.at = parse_seconds("--at", text); });
    CLI::Option* every =
        Flags::add(shot, "--every", "SECONDS", "Also save frames this far apart, up to --at, as OUT-0001.png and so on",
                   [&](const std::string& text) { options.every = parse_seconds("--every", text); });
    Flags::add(shot, "--from", "SECONDS", "When those frames begin; 0 unless given", [&](const std::string& text) {
        options.from = parse_seconds("--from", text);
    })->needs(every);
    Flags::add_path(shot, "--out", "The PNG file to write", options.out)->required();
    shot.add_option(
            "--screen", options.screen,
            "Show this instead: the next level-up or prompt, a menu, a page of the bag, or the report of giving up")
        ->check(
            CLI::IsMember({"cards", "prompts", "pause", "report", "settings", "controls", "guide", "bestiary", "setup",
                           "deeds", "records", "replays", "panel", "overlays", "bag", "craft", "guns", "map"}));
    Flags::add(shot, "--page", "ID", "The bestiary's creature, the lab's effect, or the designer panel's page",
               [&](const std::string& id) { options.page = id; });
    shot.add_option("--do", options.orders, "An order for the designer panel, at that moment; repeatable")
        ->type_name("ORDER")
        ->allow_extra_args(false);
    shot.add_flag("--all-met", options.all_met, "Show the bestiary as if every creature had been met");
    shot.add_option("--quality", options.quality, "Of the picture; high unless given")
        ->check(CLI::IsMember({"low", "medium", "high"}));

    CLI::App& check = flags.add_command(app, Command::check, "check", "Check the data and mods", {});
    flags.add_common(check);
    CLI::Option* print = check.add_flag("--print", options.print, "Write the merged data as JSON");
    check.add_flag("--keys", options.keys, "List every key with its unit and range, as Markdown")->excludes(print);

    CLI::App& bake = flags.add_command(app, Command::bake, "bake", "Bake the Station's navigation mesh", {});
    flags.add_common(bake);
    Flags::add_path(bake, "--out", "The file to write in place of data/station_mesh.toml; a mod needs one",
                    options.out);
    flags.add_balance(app);
    flags.add_replay(app);
    flags.add_bench(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return text.str();
    } catch (const CLI::ParseError& error) {
        throw BadInput(std::string(error.what()) + "\nRun with --help to see the commands and flags.");
    }
    check_options(options);
    return options;
}

}  // namespace gwimun::app
