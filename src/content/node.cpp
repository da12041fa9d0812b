#include "content/node.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace gwimun::content {
namespace {

nlohmann::json as_json(const Node& node) {
    switch (node.kind) {
        case Node::Kind::number:
            if (node.number == std::floor(node.number) && std::abs(node.number) < 1e15) {
                return static_cast<std::int64_t>(node.number);
            }
            return node.number;
        case Node::Kind::flag: return node.flag;
        case Node::Kind::list: {
            auto list = nlohmann::json::array();
            for (const Node& child : node.children) {
                list.push_back(as_json(child));
            }
            return list;
        }
        case Node::Kind::table: {
            auto table = nlohmann::json::object();
            for (const Node& child : node.children) {
                table[child.key] = as_json(child);
            }
            return table;
        }
        default: return node.text;
    }
}

}  // namespace

const Node* Node::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(children, name, {}, &Node::key);
    return kind == Kind::table && found != children.end() && found->key == name ? &*found : nullptr;
}

void lay_over(Node& base, Node top) {
    if (base.kind != Node::Kind::table || top.kind != Node::Kind::table) {
        base = std::move(top);
        return;
    }
    // New keys are merged in together, since one at a time would take minutes for two large files.
    const auto old_count = std::ssize(base.children);
    for (Node& child : top.children) {
        const auto old_end = base.children.begin() + old_count;
        const auto place = std::ranges::lower_bound(base.children.begin(), old_end, child.key, {}, &Node::key);
        if (place != old_end && place->key == child.key) {
            lay_over(*place, std::move(child));
        } else {
            base.children.push_back(std::move(child));
        }
    }
    std::ranges::inplace_merge(base.children, base.children.begin() + old_count, {}, &Node::key);
}

std::string to_json(const Node& node) { return as_json(node).dump(2); }

}  // namespace gwimun::content
