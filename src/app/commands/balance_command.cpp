#include "app/commands/balance_command.hpp"

#include <fmt/core.h>

#include <iostream>
#include <thread>

#include "app/commands/commands.hpp"
#include "balance/measure.hpp"
#include "balance/report.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "gfx/cutout.hpp"
#include "station/world.hpp"
#include "tools/simulate.hpp"

namespace gwimun::app {
namespace {

using content::TargetDef;

std::string difficulty_of(const Launch& launch) {
    return content::difficulty_names.at(static_cast<std::size_t>(launch.plan().config.difficulty));
}

std::vector<TargetDef> targets_of(const Launch& launch) {
    std::vector<TargetDef> targets = launch.content.targets->modes.at(launch.options.mode).targets;
    std::erase_if(targets, [&](const TargetDef& target) {
        return std::ranges::count(target.difficulties, difficulty_of(launch)) == 0;
    });
    return targets;
}

/// The one that was asked for, or else the skilled bot and each that has a target.
std::vector<std::string> bots_of(const Options& options, const std::vector<TargetDef>& targets) {
    if (!options.bot.empty()) {
        return {options.bot};
    }
    std::vector<std::string> bots{"skilled"};
    for (const TargetDef& target : targets) {
        if (std::ranges::count(bots, target.bot) == 0) {
            bots.push_back(target.bot);
        }
    }
    std::ranges::sort(bots.begin() + 1, bots.end(), {},
                      [](const std::string& bot) { return std::pair(bot != "novice", bot); });
    return bots;
}

/// The flags with which `play` or `sim` gives the same runs. Equal runs have equal flags, however they were typed.
std::string flags_of(const Launch& launch, Time until) {
    const Options& options = launch.options;
    std::string flags = "--difficulty " + difficulty_of(launch);
    const auto add = [&flags](bool given, const std::string& flag) { flags += given ? " " + flag : ""; };
    add(launch.hero != 0, "--hero " + balance::shell_word(options.hero.value_or("")));
    add(launch.ground != 0, "--ground " + balance::shell_word(options.ground.value_or("")));
    add(options.unlocked, "--unlocked");
    add(options.host > 0, fmt::format("--monsters {}", options.host));
    add(options.invulnerable, "--invulnerable");
    add(options.unarmed, "--unarmed");
    add(until != tools::time_limit(options.mode == "endless"), fmt::format("--until {}", exact_seconds(until)));
    return flags;
}

std::unique_ptr<const Launch> without_mods(const Launch& launch, const std::vector<std::string>& bots) {
    Options options = launch.options;
    options.mods.clear();
    try {
        auto plain = std::make_unique<const Launch>(options, launch.folder);
        for (const std::string& bot : bots) {
            tools::find_bot(plain->content, bot);
        }
        return plain;
    } catch (const BadInput& error) {
        throw BadInput(
            fmt::format("Without the mods there is nothing to compare with: {}\n"
                        "Add --no-compare to measure the mods alone.",
                        error.what()));
    }
}

balance::Run play(const Launch& launch, std::uint64_t seed, const std::string& bot, Time until) {
    RunPlan::Config config = launch.plan().config;
    config.seed = seed;
    const content::BotDef& player = tools::find_bot(launch.content, bot);
    if (launch.options.in_station()) {
        station::World world(launch.content, config.as<station::RunConfig>());
        return balance::measure(world, player, until);
    }
    field::World world(launch.content, config.as<field::RunConfig>());
    return balance::measure(world, player, until);
}

}  // namespace

bool run_balance(const Launch& launch) {
    const Options& options = launch.options;
    const BalanceOptions& own = *options.balance;
    const std::vector<TargetDef> targets = targets_of(launch);
    const std::vector<std::string> bots = bots_of(options, targets);
    const Time until = options.until.value_or(launch.content.targets->modes.at(options.mode).until);
    const bool compares = !options.mods.empty() && !own.no_compare;
    const std::unique_ptr<const Launch> plain = compares ? without_mods(launch, bots) : nullptr;
    const Launch& before = compares ? *plain : launch;
    const content::Node unmodded = content::merge_data(launch.folder / "data");

    const balance::Sweep sweep{
        .conditions = {options.mode, flags_of(launch, until), bots, compares, balance::fingerprint(unmodded),
                       balance::fingerprint(launch.data)},
        .play = [&](std::uint64_t seed, const std::string& bot,
                    bool baseline) { return play(baseline ? before : launch, seed, bot, until); },
        .first_seed = options.seed.value_or(1),
        .seeds = own.shards.empty() ? own.count() : own.runs,
        .threads = own.threads > 0 ? own.threads : std::max(1, static_cast<int>(std::thread::hardware_concurrency())),
        .folder = own.out,
        .shards = own.shards,
        .fresh = own.fresh};
    const balance::Trials trials = balance::run_sweep(sweep);
    if (own.no_report) {
        return true;
    }

    const balance::Findings findings(trials, sweep.conditions, targets);
    gfx::Cutouts cutouts(launch.folder / "assets" / "sprites");
    balance::Report report{.conditions = sweep.conditions,
                           .findings = findings,
                           .content = launch.content,
                           .unmodded = before.content,
                           .language = options.language.value_or(content::Language::english),
                           .edits = balance::edits_between(unmodded, launch.data),
                           .picture = [&cutouts](const std::string& sprite) { return cutouts.png_of(sprite); }};
    for (const std::filesystem::path& mod : options.mods) {
        report.mods.push_back(mod.string());
    }
    const std::filesystem::path page = own.out / "report.html";
    write_file(page, balance::report_page(report));
    const std::size_t met = findings.count(balance::Verdict::met);
    const std::size_t missed = findings.count(balance::Verdict::missed);
    std::cout << balance::report_text(report)
              << launch.content.texts.in(report.language)
                     .fill("balance.wrote", {{"met", std::to_string(met)},
                                             {"count", std::to_string(met + missed)},
                                             {"file", page.string()}})
              << '\n';
    return missed == 0;
}

}  // namespace gwimun::app
