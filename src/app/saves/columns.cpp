#include "app/saves/columns.hpp"

#include <algorithm>
#include <utility>

namespace gwimun::app::saves {
namespace {

constexpr int most_depth = 24;
constexpr std::size_t most_parts = 256;
constexpr std::size_t most_items = 250'000;  // Over twice the Parade's largest host.

void write_tree(std::string& bytes, const Column& column) {
    replay::put_text(bytes, column.name);
    replay::put_text(bytes, column.bytes);
    replay::put_number(bytes, column.parts.size());
    for (const Column& part : column.parts) {
        write_tree(bytes, part);
    }
}

Column read_tree(replay::Source& source, int depth) {
    if (depth > most_depth) {
        replay::damaged("it is nested too deeply");
    }
    Column column{std::string(source.text())};
    column.bytes = source.text();
    for (std::size_t left = source.up_to(most_parts, "the number of a struct's members"); left > 0; --left) {
        column.parts.push_back(read_tree(source, depth + 1));
    }
    return column;
}

}  // namespace

void Column::arrange(std::string_view names) {
    if (std::exchange(arranged, true)) {
        return;
    }
    std::vector<Column> stored = std::exchange(parts, {});
    for (std::size_t start = 0; start < names.size(); start = names.find_first_not_of(", ", names.find(',', start))) {
        const std::string_view member = names.substr(start, names.find(',', start) - start);
        const auto found = std::ranges::find(stored, member, &Column::name);
        parts.push_back(found == stored.end() ? Column{.name = std::string(member), .absent = true}
                                              : std::move(*found));
    }
}

template <class Read>
auto Column::take(Read read) {
    replay::Source rest(std::string_view(bytes).substr(taken));
    auto value = read(rest);
    taken = bytes.size() - rest.left();
    return value;
}

std::uint64_t Column::take_number() {
    return take([](replay::Source& rest) { return rest.number(); });
}

std::int64_t Column::take_signed() {
    return take([](replay::Source& rest) { return rest.signed_number(); });
}

std::string Column::take_text() {
    return take([](replay::Source& rest) { return std::string(rest.text()); });
}

std::size_t Column::take_count() {
    return take([](replay::Source& rest) { return rest.up_to(most_items, "the length of a list"); });
}

std::string flatten(const Column& root) {
    std::string bytes;
    write_tree(bytes, root);
    return bytes;
}

Column unflatten(std::string_view bytes) {
    replay::Source source(bytes);
    Column root = read_tree(source, 0);
    source.expect_end();
    return root;
}

}  // namespace gwimun::app::saves
