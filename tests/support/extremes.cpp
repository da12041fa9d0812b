#include "support/extremes.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <utility>

#include "core/error.hpp"

namespace gwimun::test {

using content::Node;

void gather(Node& node, const std::string& path, std::vector<Knob>& knobs) {
    if (node.kind == Node::Kind::number) {
        knobs.push_back({&node, path});
    }
    const bool listed = node.kind == Node::Kind::list;
    for (std::size_t i = 0; i < (listed && node.children.size() > 3 ? 1 : node.children.size()); ++i) {
        Node& child = node.children[i];
        gather(child, listed ? fmt::format("{}[{}]", path, i) : path + "." + child.key, knobs);
    }
}

void learn_ranges(std::span<Knob> knobs, std::size_t at_once, const std::function<void()>& read) {
    for (std::size_t first = 0; first < knobs.size(); first += at_once) {
        const std::span<Knob> batch = knobs.subspan(first, std::min(at_once, knobs.size() - first));
        for (Knob& knob : batch) {
            knob.ends.fill(std::exchange(knob.node->number, NAN));
        }
        std::string refusal;
        try {
            read();
        } catch (const BadInput& error) {
            refusal = error.what();
        }
        for (Knob& knob : batch) {
            knob.node->number = knob.ends[0];
            const std::string lead = " " + knob.path + ": must be from ";
            if (refusal.find(lead) == std::string::npos) {
                ADD_FAILURE() << knob.path << " has no range";
                continue;
            }
            const std::string range = refusal.substr(refusal.find(lead) + lead.size());
            knob.ends = {std::stod(range), std::stod(range.substr(range.find(" to ") + 4))};
        }
    }
}

std::size_t try_each_end(const std::vector<Knob>& knobs, const std::function<bool()>& plays) {
    std::size_t played = 0;
    for (const Knob& knob : knobs) {
        const double usual = knob.node->number;
        for (const double end : knob.ends) {
            SCOPED_TRACE(fmt::format("{} = {}", knob.path, end));
            knob.node->number = end;
            played += end == usual || plays() ? 1U : 0U;
        }
        knob.node->number = usual;
    }
    return played;
}

}  // namespace gwimun::test
