#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "replay/bytes.hpp"
#include "replay/format.hpp"

namespace gwimun::replay {
namespace {

using content::Node;

enum class Tag : std::uint8_t { table, list, whole, real, text, no, yes, date };

/// Respelling an old key adds a level or two to what a file may have.
constexpr int most_depth = 40;
constexpr std::size_t most_origins = 10'000;
constexpr int last_line = 1 << 24U;

struct Origin {
    std::shared_ptr<const std::string> file;
    int layer = 0;
    friend bool operator==(const Origin&, const Origin&) = default;
};

bool is_whole(double number) {
    return std::abs(number) < 1e15 && number == std::floor(number) && (number != 0 || !std::signbit(number));
}

Tag tag_of(const Node& node) {
    switch (node.kind) {
        case Node::Kind::table: return Tag::table;
        case Node::Kind::list: return Tag::list;
        case Node::Kind::number: return is_whole(node.number) ? Tag::whole : Tag::real;
        case Node::Kind::text: return Tag::text;
        case Node::Kind::flag: return node.flag ? Tag::yes : Tag::no;
        default: return Tag::date;
    }
}

/// Keys, values and places lie apart, since like compresses better beside like.
struct Packer {
    std::vector<Origin> origins;
    std::string places;
    std::string keys;
    std::string values;
    std::size_t count = 0;
    int line = 0;

    void add(const Node& node) {
        ++count;
        const Origin origin{node.file, node.layer};
        const auto place = static_cast<std::size_t>(std::ranges::find(origins, origin) - origins.begin());
        origins.resize(std::max(origins.size(), place + 1), origin);
        put_number(places, place);
        put_signed(places, node.line - line);
        line = node.line;

        const Tag tag = tag_of(node);
        put_number(values, static_cast<std::uint64_t>(tag));
        if (tag == Tag::whole) {
            put_signed(values, static_cast<std::int64_t>(node.number));
        } else if (tag == Tag::real) {
            put_number(values, std::bit_cast<std::uint64_t>(node.number));
        } else if (tag == Tag::text) {
            put_text(values, node.text);
        } else if (tag == Tag::table || tag == Tag::list) {
            put_number(values, node.children.size());
            for (const Node& child : node.children) {
                if (tag == Tag::table) {
                    put_text(keys, child.key);
                }
                add(child);
            }
        }
    }
};

struct Unpacker {
    std::vector<Origin> origins;
    Source places;
    Source keys;
    Source values;
    std::size_t allowance = most_data_values - 1;
    int line = 0;

    void take_place(Node& node) {
        const Origin& origin = origins[places.up_to(origins.size() - 1, "the file of a value")];
        const std::int64_t onward = places.signed_number();
        if (onward < -line || onward > last_line - line) {
            damaged("a value is on no line");
        }
        line += static_cast<int>(onward);
        node.file = origin.file;
        node.layer = origin.layer;
        node.line = line;
    }

    void take_children(Node& node, int depth) {
        if (depth >= most_depth) {
            damaged("its data is nested too deep");
        }
        const std::size_t count = values.up_to(std::min(allowance, values.left()), "the size of a table or list");
        allowance -= count;
        node.children.resize(count);
        for (Node& child : node.children) {
            child.key = node.kind == Node::Kind::table ? keys.text() : "";
            take(child, depth + 1);
        }
        if (node.kind == Node::Kind::table && std::ranges::adjacent_find(node.children, std::ranges::greater_equal{},
                                                                         &Node::key) != node.children.end()) {
            damaged("a table's keys are out of order");
        }
    }

    void take(Node& node, int depth) {
        using Kind = Node::Kind;
        constexpr std::array kinds{Kind::table, Kind::list, Kind::number, Kind::number,
                                   Kind::text,  Kind::flag, Kind::flag,   Kind::date};
        take_place(node);
        const Tag tag = values.up_to(Tag::date, "the kind of a value");
        node.kind = kinds.at(static_cast<std::size_t>(tag));
        node.flag = tag == Tag::yes;
        if (tag == Tag::whole) {
            node.number = static_cast<double>(values.signed_number());
        } else if (tag == Tag::real) {
            node.number = std::bit_cast<double>(values.number());
        } else if (tag == Tag::text) {
            node.text = values.text();
        } else if (tag == Tag::table || tag == Tag::list) {
            take_children(node, depth);
        }
    }
};

}  // namespace

std::string pack_data(const Node& data) {
    Packer packer;
    packer.add(data);
    if (packer.count > most_data_values || packer.origins.size() > most_origins ||
        packer.keys.size() + packer.values.size() > most_bytes / 8) {
        throw BadInput("the data and mods are too large for a replay");
    }
    std::string bytes;
    put_number(bytes, packer.origins.size());
    for (const Origin& origin : packer.origins) {
        const std::string path = origin.file ? *origin.file : "";
        put_text(bytes, path.substr(path.find_last_of("/\\") + 1));
        put_number(bytes, static_cast<std::uint64_t>(origin.layer));
    }
    for (const std::string* part : {&packer.places, &packer.keys, &packer.values}) {
        put_text(bytes, *part);
    }
    return bytes;
}

Node unpack_data(std::string_view packed) {
    Source source(packed);
    std::vector<Origin> origins(source.up_to(most_origins, "the number of data files"));
    for (Origin& origin : origins) {
        origin.file = std::make_shared<const std::string>(source.text());
        origin.layer = source.up_to(static_cast<int>(most_origins), "the number of a mod");
    }
    if (origins.empty()) {
        damaged("it names no data file");
    }
    Unpacker unpacker{std::move(origins), Source(source.text()), Source(source.text()), Source(source.text())};
    Node data;
    unpacker.take(data, 0);
    for (const Source& rest : {source, unpacker.places, unpacker.keys, unpacker.values}) {
        rest.expect_end();
    }
    if (data.kind != Node::Kind::table) {
        damaged("its data is no table");
    }
    return data;
}

}  // namespace gwimun::replay
