#include "replay/format.hpp"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "replay/sections.hpp"
#include "replay/tape.hpp"

namespace gwimun::replay {
namespace {

using Json = nlohmann::json;

constexpr std::string_view signature = "GWIMUN\x1A\n";
constexpr std::size_t most_mods_named = 100;
constexpr std::size_t longest_name = 255;
constexpr int highest_version = 1'000'000;
constexpr std::int64_t latest_date = std::int64_t{1} << 34U;
constexpr Time longest_run = Time{most_steps} * one_tick;

bool is_control(char letter) { return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7F; }

void put_name(std::string& bytes, const std::string& name) {
    std::string plain = name.substr(0, longest_name);
    std::ranges::replace_if(plain, is_control, '?');
    put_text(bytes, plain);
}

/// The head's texts are printed, so none may steer a terminal.
std::string printable(std::string_view text) {
    if (std::ranges::any_of(text, is_control)) {
        damaged("a text has a control character");
    }
    return std::string(text);
}

Facts read_facts(const std::string& summary) {
    const Json json = Json::parse(summary, nullptr, false);
    const auto text = [&](const char* key) {
        return json.contains(key) && json.at(key).is_string() ? printable(json.at(key).get<std::string>()) : "";
    };
    const auto number = [&](const char* key, double most) {
        const double value = json.contains(key) && json.at(key).is_number() ? json.at(key).get<double>() : -1;
        if (value < 0 || value > most) {
            damaged(std::string("its summary has no sound \"") + key + '"');
        }
        return value;
    };
    const auto count = [&](const char* key) { return static_cast<std::int64_t>(number(key, 1e15)); };
    Facts facts{.mode = text("mode"),
                .outcome = text("outcome"),
                .length = from_seconds(number("seconds", exact_seconds(longest_run))),
                .level = count("level"),
                .kills = count("kills"),
                .hero = text("hero"),
                .ground = text("ground"),
                .difficulty = text("difficulty"),
                .score = json.contains("score") ? std::optional(count("score")) : std::nullopt};
    const std::string hash = text("hash");
    const auto [end, error] = std::from_chars(hash.data(), hash.data() + hash.size(), facts.hash, 16);
    if (error != std::errc() || end != hash.data() + hash.size() || !json.contains("seed") ||
        !json.at("seed").is_number_unsigned()) {
        damaged("its summary lacks a hash or a seed");
    }
    facts.seed = json.at("seed").get<std::uint64_t>();
    return facts;
}

Head take_head(Source& file) {
    if (file.left() < signature.size() || file.take(signature.size()) != signature) {
        throw BadInput("is not a Gwimun replay");
    }
    const int format = file.up_to(highest_version, "the format");
    if (format == 0) {
        damaged("there is no format 0");
    }
    Head head = parse_head(take_section(file, most_head_bytes));
    head.format = format;
    return head;
}

void put_numbers(std::string& bytes, const std::vector<std::uint64_t>& numbers) {
    put_number(bytes, numbers.size());
    for (const std::uint64_t number : numbers) {
        put_number(bytes, number);
    }
}

std::vector<std::uint64_t> take_numbers(Source& source, const char* what) {
    std::vector<std::uint64_t> numbers(source.up_to(std::size_t{4096}, what));
    std::ranges::generate(numbers, [&] { return source.number(); });
    return numbers;
}

}  // namespace

std::string write_head(const Head& head) {
    std::string bytes;
    put_number(bytes, static_cast<std::uint64_t>(head.rules));
    put_text(bytes, head.summary);
    put_number(bytes, static_cast<std::uint64_t>(std::clamp<std::int64_t>(head.recorded_at, 0, latest_date)));
    put_name(bytes, head.bot);
    const std::size_t mods = std::min(head.mods.size(), most_mods_named);
    put_number(bytes, mods);
    for (std::size_t mod = 0; mod < mods; ++mod) {
        put_name(bytes, head.mods[mod]);
    }
    put_number(bytes, head.practice ? 1 : 0);
    put_number(bytes, head.retries);
    put_number(bytes, static_cast<std::uint64_t>(head.ending));
    return bytes;
}

/// A later format may add to the end, so what is left over is no fault.
Head parse_head(std::string_view section) {
    Source source(section);
    Head head;
    head.rules = source.up_to(highest_version, "the rules version");
    head.summary = printable(source.text());
    head.facts = read_facts(head.summary);
    head.recorded_at = source.up_to(latest_date, "the date");
    head.bot = printable(source.text());
    head.mods.resize(source.up_to(most_mods_named, "the number of mods"));
    std::ranges::generate(head.mods, [&] { return printable(source.text()); });
    head.practice = source.number() != 0;
    head.retries = source.up_to(most_steps, "the number of retries");
    head.ending = source.up_to(Ending::at_the_limit, "the kind of ending");
    return head;
}

std::string write_body(const Body& body) {
    std::string bytes;
    put_numbers(bytes, body.config);
    put_number(bytes, body.steps);
    put_text(bytes, body.tape);
    put_numbers(bytes, body.hashes);
    put_number(bytes, body.moments.size());
    for (const Moment& moment : body.moments) {
        put_number(bytes, static_cast<std::uint64_t>(moment.kind));
        put_number(bytes, static_cast<std::uint64_t>(moment.at));
    }
    put_text(bytes, body.data);
    return bytes;
}

Body parse_body(std::string_view section) {
    Source source(section);
    Body body;
    body.config = take_numbers(source, "the length of the run's settings");
    body.steps = source.up_to(most_steps, "the number of steps");
    body.tape = source.text();
    Cursor cursor(body.tape);
    while (cursor.steps() < body.steps) {
        cursor.next();
    }
    body.hashes = take_numbers(source, "the number of hashes");
    if (!cursor.at_end() || body.hashes.size() != body.steps / steps_between_hashes + 1) {
        damaged("its inputs and hashes do not match its number of steps");
    }
    body.moments.resize(source.up_to(most_moments, "the number of moments"));
    for (Moment& moment : body.moments) {
        moment.kind = source.up_to(Moment::Kind::retry, "the kind of a moment");
        moment.at = source.up_to(longest_run, "the time of a moment");
    }
    body.data = source.text();
    source.expect_end();
    return body;
}

std::string encode(const Replay& replay) {
    std::string file(signature);
    put_number(file, static_cast<std::uint64_t>(replay.head.format));
    put_section(file, write_head(replay.head));
    put_section(file, write_body(replay.body));
    return file;
}

Head decode_head(std::string_view file) {
    Source source(file);
    return take_head(source);
}

Replay decode(std::string_view file) {
    Source source(file);
    Replay replay{take_head(source), {}};
    if (replay.head.format > format_version) {
        throw BadInput("was written by a newer Gwimun");
    }
    replay.body = parse_body(take_section(source, most_bytes));
    source.expect_end();
    return replay;
}

}  // namespace gwimun::replay
