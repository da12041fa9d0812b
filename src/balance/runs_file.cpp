#include "balance/runs_file.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/files.hpp"

namespace gwimun::balance {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Fight, kind, tier, seconds, slain)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WeaponUse, id, damage, uses, evolved, first)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Death, cause, x, y, height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Conditions, mode, options, bots, compares, data, mods)

namespace {

using Json = nlohmann::json;

constexpr std::size_t most_bytes = std::size_t{1} << 30U;

Json json_of(const Run& run) {
    Json fields = Json::parse(run.summary);
    fields["bot"] = run.bot;
    fields["baseline"] = run.baseline;
    fields["cut"] = run.cut;
    fields["figures"] = run.figures;
    fields["curves"] = run.curves;
    fields["objectives"] = run.objectives;
    fields["fights"] = run.fights;
    fields["weapons"] = run.weapons;
    if (run.death) {
        fields["death"] = *run.death;
    }
    return fields;
}

Run run_in(const Json& fields) {
    Run run;
    fields.at("seed").get_to(run.seed);
    fields.at("outcome").get_to(run.outcome);
    fields.at("seconds").get_to(run.seconds);
    fields.at("hash").get_to(run.hash);
    fields.at("bot").get_to(run.bot);
    fields.at("baseline").get_to(run.baseline);
    fields.at("cut").get_to(run.cut);
    fields.at("figures").get_to(run.figures);
    fields.at("curves").get_to(run.curves);
    fields.at("objectives").get_to(run.objectives);
    fields.at("fights").get_to(run.fights);
    fields.at("weapons").get_to(run.weapons);
    if (fields.contains("death")) {
        run.death = fields.at("death").get<Death>();
    }
    return run;
}

std::string listed(const std::vector<std::string>& names) {
    std::string all;
    for (const std::string& name : names) {
        all += (all.empty() ? "" : ", ") + name;
    }
    return all;
}

/// Empty if there is none.
std::string difference(const Conditions& stored, const Conditions& wanted) {
    if (stored.mode != wanted.mode) {
        return fmt::format("in another mode: {}, not {}", stored.mode, wanted.mode);
    }
    if (stored.data != wanted.data) {
        return "with other data";
    }
    if (stored.mods != wanted.mods) {
        return "with other mods";
    }
    if (stored.options != wanted.options) {
        return fmt::format("with other options: `{}`, not `{}`", stored.options, wanted.options);
    }
    if (stored.bots != wanted.bots) {
        return fmt::format("by other bots: {}, not {}", listed(stored.bots), listed(wanted.bots));
    }
    if (stored.compares != wanted.compares) {
        return stored.compares ? "without --no-compare" : "with --no-compare";
    }
    return {};
}

Trial parse_line(std::string line, const Conditions& conditions, const std::string& where) {
    Trial trial;
    try {
        const Json fields = Json::parse(line);
        if (const int version = fields.at("version").get<int>(); version != runs_version) {
            throw BadInput(fmt::format("{}: is in format {}, and this game reads {}", where, version, runs_version));
        }
        if (const auto other = difference(fields.at("conditions").get<Conditions>(), conditions); !other.empty()) {
            throw BadInput(fmt::format("{}: was played {}", where, other));
        }
        trial.runs.push_back(run_in(fields));
        for (const Json& other : fields.at("others")) {
            trial.runs.push_back(run_in(other));
        }
    } catch (const Json::exception& error) {
        throw BadInput(fmt::format("{}: is not a line of `gwimun balance`: {:.200}", where, error.what()));
    }
    if (trial.runs.size() != conditions.runs_per_seed()) {
        throw BadInput(fmt::format("{}: has {} runs, not {}", where, trial.runs.size(), conditions.runs_per_seed()));
    }
    trial.line = std::move(line);
    return trial;
}

}  // namespace

Trial store(const std::vector<Run>& runs, const Conditions& conditions) {
    Json fields = json_of(runs.front());
    fields["version"] = runs_version;
    fields["conditions"] = conditions;
    fields["others"] = Json::array();
    for (std::size_t other = 1; other < runs.size(); ++other) {
        fields["others"].push_back(json_of(runs[other]));
    }
    return parse_line(fields.dump(), conditions, "a new run");
}

void add_trial(Trials& trials, Trial trial, const std::string& where) {
    const std::uint64_t seed = trial.runs.front().seed;
    if (const auto found = trials.find(seed); found != trials.end() && found->second.line != trial.line) {
        throw BadInput(fmt::format("{}: seed {} is there twice, with different results", where, seed));
    }
    trials[seed] = std::move(trial);
    if (std::ssize(trials) > most_seeds) {
        throw BadInput(fmt::format("{}: takes the sweep past the limit of {} seeds", where, most_seeds));
    }
}

StoredRuns read_runs(const std::filesystem::path& file, const Conditions& conditions) {
    const std::string bytes = read_file(file, most_bytes);
    StoredRuns stored;
    std::string_view rest = bytes;
    for (int number = 1; !rest.empty(); ++number) {
        const std::size_t end = rest.find('\n');
        std::string line(rest.substr(0, std::min(end, rest.size())));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (line.ends_with('\r')) {
            line.pop_back();
        }
        if (end == std::string_view::npos && line.starts_with('{') && !Json::accept(line)) {
            stored.torn = true;
        } else if (!line.empty()) {
            const std::string where = fmt::format("{}:{}", file.string(), number);
            add_trial(stored.trials, parse_line(std::move(line), conditions, where), where);
        }
    }
    return stored;
}

std::string hash_in(const std::string& summary) { return Json::parse(summary).at("hash").get<std::string>(); }

}  // namespace gwimun::balance
