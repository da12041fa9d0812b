#include <fmt/core.h>

#include <algorithm>

#include "balance/report.hpp"
#include "content/node.hpp"
#include "core/hash.hpp"

namespace gwimun::balance {
namespace {

using content::Node;

std::string written(const Node& node) {
    switch (node.kind) {
        case Node::Kind::number: return fmt::format("{}", node.number);
        case Node::Kind::flag: return node.flag ? "true" : "false";
        case Node::Kind::text:
        case Node::Kind::date: return '"' + node.text + '"';
        default: break;
    }
    const bool table = node.kind == Node::Kind::table;
    std::string all;
    for (const Node& child : node.children) {
        all.append(all.empty() ? "" : ", ").append(table ? child.key + " = " : "").append(written(child));
    }
    return table ? "{ " + all + " }" : "[" + all + "]";
}

void gather(const Node* before, const Node& after, const std::string& key, std::vector<Edit>& edits) {
    if (after.kind == Node::Kind::table) {
        for (const Node& child : after.children) {
            gather(before == nullptr ? nullptr : before->find(child.key), child,
                   key.empty() ? child.key : key + "." + child.key, edits);
        }
    } else if (Edit edit{key, before == nullptr ? "" : written(*before), written(after)}; edit.before != edit.after) {
        edits.push_back(std::move(edit));
    }
}

}  // namespace

std::string fingerprint(const Node& data) {
    Hasher hasher;
    for (const Node& table : data.children) {
        if (table.key != "text" && table.key != "sounds" && table.key != "balance") {
            const std::string text = table.key + written(table);
            hasher(std::vector<unsigned char>(text.begin(), text.end()));  // A char is signed on some processors.
        }
    }
    return fmt::format("{:016x}", hasher.value());
}

std::vector<Edit> edits_between(const Node& before, const Node& after) {
    std::vector<Edit> edits;
    gather(&before, after, "", edits);
    return edits;
}

}  // namespace gwimun::balance
