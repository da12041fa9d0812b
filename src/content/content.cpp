#include "content/content.hpp"

#include <sstream>

#include "content/balance_rules.hpp"
#include "content/deeds.hpp"
#include "content/feel_effects.hpp"
#include "content/key_survey.hpp"
#include "content/live.hpp"
#include "content/parade_rules.hpp"
#include "content/parse.hpp"
#include "content/practice_rules.hpp"
#include "content/reader.hpp"
#include "content/sound_places.hpp"
#include "content/station/endless_rules.hpp"
#include "content/station/rules.hpp"
#include "core/error.hpp"

namespace gwimun::content {
namespace fs = std::filesystem;

namespace {

/// The Station keeps its windows on its own clock, so that they are part of the run. Feel sets how long they are.
void set_windows(OfficerRules& officer, const Value& table, const feel::Settings& settings) {
    const feel::CoyoteDef coyote = settings.coyote;
    officer.coyote = table.has("coyote") ? scaled(officer.coyote, coyote.gain)
                                         : from_seconds(std::min(coyote.window * coyote.gain, coyote.longest).count());
    officer.buffer = scaled(officer.buffer, gain_of(settings.input_buffer));
}

/// What else is wrong with the lines that could be read, so that one mend can serve for all.
std::string other_problems(const Node& data, const std::vector<SyntaxError>& known) {
    std::string others;
    try {
        read_content(data);
    } catch (const BadInput& error) {
        std::istringstream lines(error.what());
        for (std::string line; std::getline(lines, line);) {
            if (std::ranges::none_of(known, [&](const SyntaxError& one) { return line.starts_with(one.where); })) {
                others += "\n" + line;
            }
        }
    }
    return others;
}

}  // namespace

std::vector<fs::path> data_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".toml" && *entry.path().filename().c_str() != '.') {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

Node merge_data(const fs::path& folder, std::span<const fs::path> mods) {
    const std::vector<fs::path> files = data_files(folder);
    if (files.empty()) {
        throw BadInput(folder.string() + ": holds none of the game's data files");
    }

    Node data;
    data.file = std::make_shared<const std::string>(folder.string());
    std::vector<SyntaxError> errors;
    const auto add = [&](const fs::path& file, int layer) {
        Node top = parse_around_errors(file, layer, errors);
        respell_feel(top);
        lay_over(data, std::move(top));
    };
    for (const fs::path& file : files) {
        add(file, 0);
    }
    const bool data_is_whole = errors.empty();
    for (int layer = 0; const fs::path& mod : mods) {
        add(mod, ++layer);
    }
    if (!errors.empty()) {
        throw BadInput(to_lines(errors) + (data_is_whole ? other_problems(data, errors) : ""));
    }
    return data;
}

Content read_content(const Node& data) {
    Problems problems;
    return read_content(data, problems);
}

Content read_content(const Node& data, Problems& problems) {
    const Value root(data, problems);
    Content content;
    content.bestiary = read_bestiary(root);
    content.arsenal = read_arsenal(root);
    content.field = read_field_rules(root["field"], content.bestiary, content.arsenal);
    content.heroes = read_heroes(root["heroes"], content.arsenal);
    content.grounds = read_grounds(root["grounds"], root["props"]);
    content.deeds = std::make_shared<DeedRules>(read_deeds(root["deeds"], content));
    content.parade = std::make_shared<ParadeRules>(read_parade(root["parade"], content.village()));
    const auto station = std::make_shared<StationRules>(read_station(root["station"], content.bestiary));
    const auto endless = std::make_shared<EndlessRules>(*station->endless);
    endless->practice = std::make_shared<PracticeRules>(read_practice(root["practice"], content.arsenal, *station));
    station->endless = endless;
    content.station = station;
    content.feel = read_feel(root["feel"]);
    set_windows(station->player, root["station"]["player"], feel_settings(content));
    content.sounds = read_sounds(root["sounds"]);
    content.bots = read_bots(root["bots"]);
    content.targets = std::make_shared<Targets>(read_balance(root["balance"], content.bots));
    content.texts = read_texts(root["text"]);
    const auto has_text = [&](const std::string& key) {
        return content.texts.in(Language::english).by_key.contains(key);
    };
    problems.add_missing_texts(has_text);
    problems.finish();
    // Only now, or a mistake that loses a room would be told again for each sound in it.
    check_sound_places(root["sounds"], content.bestiary, content.station->building);
    problems.finish();
    content.needs = std::move(problems.needs);
    if (problems.survey == nullptr) {  // A survey pretends that keys are missing.
        require(content.needs, Need::Kind::text, has_text);
    }
    return content;
}

}  // namespace gwimun::content
