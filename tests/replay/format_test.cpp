#include "replay/format.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "content/content.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "replay/tape.hpp"

namespace gwimun::replay {
namespace {

using content::Node;
using testing::HasSubstr;
using testing::ThrowsMessage;

auto refuses(const std::string& cause) { return ThrowsMessage<BadInput>(HasSubstr(cause)); }

std::string seed(const std::string& name) { return read_file("tests/fuzz/seeds/" + name, most_bytes); }

bool same(const Node& a, const Node& b) {
    return a.kind == b.kind && a.key == b.key && a.flag == b.flag && a.text == b.text && a.line == b.line &&
           a.layer == b.layer && std::bit_cast<std::uint64_t>(a.number) == std::bit_cast<std::uint64_t>(b.number) &&
           std::ranges::equal(a.children, b.children, same);
}

// Its rules version is 0, which no release has. Never record it again: a new format gets a sample of its own.
TEST(ReplayFormat, TheSampleOfFormat1StillOpens) {
    const auto [head, body] = decode(read_file("tests/replay/samples/format-1.gwr", most_bytes));
    EXPECT_EQ(head.format, 1);
    EXPECT_EQ(head.rules, 0);
    EXPECT_EQ(head.bot, "novice");
    EXPECT_THAT(head.mods, testing::ElementsAre("튼튼한 네임드.toml"));
    EXPECT_EQ(head.facts.mode, "field");
    EXPECT_EQ(head.facts.outcome, "timeout");
    EXPECT_EQ(head.facts.seed, 18446744073709551615U);
    EXPECT_EQ(head.facts.length, 12 * one_second);
    EXPECT_EQ(body.config.at(0), head.facts.seed);
    EXPECT_GE(body.steps, 720U);
    EXPECT_EQ(body.hashes.size(), 3U);
    const Node data = unpack_data(body.data);
    const Node& health = *data.find("named")->find("low")->find("health");
    EXPECT_EQ(health.number, 3200);
    EXPECT_EQ(*health.file, "튼튼한 네임드.toml");
    EXPECT_EQ(health.line, 2);
    EXPECT_EQ(health.layer, 1);
}

TEST(ReplayFormat, TheDataComesBackBitForBitWithoutItsFolders) {
    Node data = content::merge_data(std::filesystem::absolute("data"));
    Node odd{.kind = Node::Kind::list, .key = "~odd", .file = data.file};
    for (const double number : {-0.0, 0.1, -3.0, 1e15, -1e300, 5e-324, double{INFINITY}}) {
        odd.children.push_back({.kind = Node::Kind::number, .number = number, .file = data.file, .layer = 2});
    }
    data.children.push_back(odd);
    const std::string packed = pack_data(data);
    EXPECT_TRUE(same(unpack_data(packed), data));
    EXPECT_THAT(packed, testing::Not(HasSubstr(std::filesystem::current_path().string() + "/")));
}

TEST(ReplayFormat, AnyRowsComeBackAndARepeatCostsOneByte) {
    Random random{7};
    std::vector<Row> rows{{}};
    std::string tape;
    for (int step = 0; step < 2000; ++step) {
        Row row = rows.back();
        for (auto changes = random.below(4); changes > 0; --changes) {
            std::uint32_t& word = row.at(random.below(12));
            word = random.bits();
        }
        const std::size_t before = tape.size();
        put_row(tape, rows.back(), row);
        EXPECT_EQ(tape.size() == before + 1, row == rows.back());
        rows.push_back(row);
    }
    Cursor cursor(tape);
    for (std::size_t step = 1; step < rows.size(); ++step) {
        ASSERT_EQ(cursor.next(), rows[step]);
    }
    EXPECT_TRUE(cursor.at_end());
}

TEST(ReplayFormat, AFileCutAtAnyByteOrChangedInAnyIsRefused) {
    const std::string file = seed("file");
    const Replay whole = decode(file);
    for (std::size_t at = 0; at < file.size(); ++at) {
        EXPECT_THROW(decode(file.substr(0, at)), BadInput) << at;
        std::string changed = file;
        changed[at] = static_cast<char>(~changed[at]);
        EXPECT_THROW(decode(changed), BadInput) << at;
    }
    EXPECT_THAT([&] { decode(file + "x"); }, refuses("goes on past its end"));
    EXPECT_THAT([] { decode("[named]\nper_wave = 2\n"); }, refuses("is not a Gwimun replay"));
    EXPECT_EQ(decode(encode(whole)).body, whole.body);
}

TEST(ReplayFormat, ANewerFormatShowsItsHeadWhateverFollows) {
    Replay replay = decode(seed("file"));
    replay.head.format = format_version + 1;
    const std::string file = encode(replay);
    EXPECT_EQ(decode_head(file.substr(0, file.size() - 9)).summary, replay.head.summary);
    EXPECT_EQ(parse_head(write_head(replay.head) + "a later field").summary, replay.head.summary);
    EXPECT_THAT([&] { decode(file); }, refuses("newer Gwimun"));
}

TEST(ReplayFormat, WhatIsOverALimitIsNamed) {
    Replay replay = decode(seed("file"));
    Body endless = replay.body;
    endless.steps = most_steps + 1;
    EXPECT_THAT([&] { parse_body(write_body(endless)); }, refuses("the number of steps is 864001, over the limit"));

    std::string bomb = seed("file").substr(0, 9);
    put_number(bomb, std::uint64_t{1} << 40U);
    EXPECT_THAT([&] { decode(bomb); }, refuses("the size of a section"));

    Node deep;
    for (int depth = 0; depth < 100; ++depth) {
        deep = {.children = {deep}};
    }
    EXPECT_THAT([&] { unpack_data(pack_data(deep)); }, refuses("nested too deep"));
    EXPECT_THAT([] { unpack_data(pack_data({.children = {{.key = "b"}, {.key = "a"}}})); }, refuses("out of order"));
}

TEST(ReplayFormat, NoTextOfTheHeadCanSteerATerminal) {
    Head head = decode(seed("file")).head;
    head.mods = {"a\x1B[2J\nb.toml"};
    EXPECT_EQ(parse_head(write_head(head)).mods.at(0), "a?[2J?b.toml");
    head.summary.insert(1, "\n");
    EXPECT_THAT([&] { parse_head(write_head(head)); }, refuses("control character"));
}

std::string mutated(std::string bytes, Random& random) {
    for (auto edits = 1 + random.below(3); edits > 0 && !bytes.empty(); --edits) {
        const std::size_t at = random.below(bytes.size());
        const auto byte = static_cast<char>(random.below(256));
        switch (random.below(4)) {
            case 0: bytes.erase(at, 1 + random.below(4)); break;
            case 1: bytes.insert(at, 1 + random.below(9), byte); break;
            default: bytes[at] = byte; break;
        }
    }
    return bytes;
}

TEST(ReplayFormat, AMutatedSectionIsRefusedOrReadsAsSomethingThatCanBeWrittenAgain) {
    Random random{20};
    const auto mutate = [&](const char* name, const auto& read, const auto& write) {
        const std::string sound = seed(name);
        int refused = 0;
        constexpr int tries = 5000;
        for (int attempt = 0; attempt < tries; ++attempt) {
            std::string written;
            try {
                written = write(read(mutated(sound, random)));
            } catch (const BadInput&) {
                ++refused;
                continue;
            }
            ASSERT_EQ(write(read(written)), written) << name << ' ' << attempt;
        }
        EXPECT_THAT(refused, testing::AllOf(testing::Gt(tries / 10), testing::Lt(tries - 100))) << name;
    };
    mutate("head", parse_head, write_head);
    mutate("body", parse_body, write_body);
    mutate("data", unpack_data, pack_data);
}

}  // namespace
}  // namespace gwimun::replay
