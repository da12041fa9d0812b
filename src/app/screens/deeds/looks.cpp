#include "app/screens/deeds/looks.hpp"

#include <algorithm>
#include <cmath>

namespace gwimun::app {
namespace {

using content::Boon;
using content::DeedDef;
using Kind = content::Reward::Kind;

std::string item_id(const content::Content& content, Kind kind, Index item) {
    switch (kind) {
        case Kind::hero: return content.heroes.at(item).id;
        case Kind::ground: return content.grounds.at(item).id;
        case Kind::difficulty: return content::difficulty_names.at(item);
        case Kind::weapon: return content.arsenal.weapons.at(item).id;
        case Kind::charm: return content.arsenal.charms.at(item).id;
        default: return "";
    }
}

/// A mod's ground needs no texts.
std::string said_or(const Context& context, const std::string& key, const std::string& otherwise) {
    return context.phrases().by_key.contains(key) ? context.say(key) : otherwise;
}

std::string boon_text(const Context& context, const content::Reward& reward) {
    const auto boon = static_cast<Boon>(reward.item);
    const bool is_share = boon != Boon::health && boon != Boon::amount && boon != Boon::regeneration;
    const long tenths = std::lround(reward.amount * (is_share ? 1000.0F : 10.0F));
    return context.say("boons." + content::boon_names().at(reward.item)) +
           (boon == Boon::armour || boon == Boon::cooldown ? " -" : " +") + std::to_string(tenths / 10) +
           (tenths % 10 == 0 ? "" : "." + std::to_string(tenths % 10)) + (is_share ? "%" : "");
}

}  // namespace

const std::string& deed_name(const Context& context, const DeedDef& deed) {
    return context.say("deeds.names." + deed.id);
}

std::size_t done_count(const Context& context) {
    return static_cast<std::size_t>(std::ranges::count_if(
        context.content.deeds->all, [&](const DeedDef& deed) { return context.profile.deeds.contains(deed.id); }));
}

std::string count_text(const DeedDef& deed, int count) {
    return deed.measure <= content::Tallied::unhurt_seconds ? ui::clock_text(static_cast<float>(count))
                                                            : ui::grouped(count);
}

std::string feat_text(const Context& context, const DeedDef& deed) {
    return context.phrases().fill("deeds.feats." + deed.id,
                                  {{"goal", count_text(deed, deed.goal)},
                                   {"within", deed.within == never ? "" : std::to_string(deed.within / one_second)},
                                   {"by", deed.by == never ? "" : ui::clock_text(to_seconds(deed.by))}});
}

std::string item_name(const Context& context, Kind kind, Index item) {
    const std::string id = item_id(context.content, kind, item);
    switch (kind) {
        case Kind::hero: return context.say("hero." + id + ".name");
        case Kind::ground: return said_or(context, "ground." + id + ".name", id);
        case Kind::difficulty: return context.say("difficulties." + id);
        default: return context.say("items." + id);
    }
}

std::string item_line(const Context& context, Kind kind, Index item) {
    const std::string id = item_id(context.content, kind, item);
    switch (kind) {
        case Kind::hero: return context.say("hero." + id + ".rule");
        case Kind::ground: return said_or(context, "ground." + id + ".about", "");
        case Kind::difficulty: return context.say("field.difficulty." + id);
        case Kind::weapon:
        case Kind::charm: return context.say("about." + id);
        default: return context.say("deeds.rewards.lasting");
    }
}

std::string reward_text(const Context& context, const content::Reward& reward) {
    if (reward.kind == Kind::boon) {
        return boon_text(context, reward);
    }
    constexpr std::array kinds{"hero", "ground", "difficulty", "weapon", "charm", "", "rerolls", "skips", "banishes"};
    return context.phrases().fill(
        std::string("deeds.rewards.") + kinds.at(static_cast<std::size_t>(reward.kind)),
        {{"name", reward.kind < Kind::boon ? item_name(context, reward.kind, reward.item) : ""},
         {"count", std::to_string(std::lround(reward.amount))}});
}

std::array<std::string, 3> record_figures(const FieldRecord& record) {
    const std::string unset = "-";
    return {record.clear_seconds > 0 ? ui::clock_text(static_cast<float>(record.clear_seconds)) : unset,
            record.level > 0 ? ui::grouped(record.level) : unset, record.level > 0 ? ui::grouped(record.kills) : unset};
}

void draw_icon(gfx::Graphics& graphics, const std::string& sprite, const Rect& box, Colour tint) {
    const gfx::Frame& frame = graphics.atlas[sprite].still();
    const Rect part = sprite.starts_with("portrait/") ? Rect{{0.17F, 0}, {0.66F, 0.55F}} : Rect{{}, {1, 1}};
    const Vec2 size{frame.bounds.size.x * part.size.x, frame.bounds.size.y * part.size.y};
    const float scale = std::min(box.size.x / size.x, box.size.y / size.y);
    graphics.canvas.stretch(frame, Rect::around(box.centre(), size * scale), {tint}, part);
}

std::string portrait_of(const Context& context, Index hero) {
    const std::string own = "portrait/" + context.content.heroes.at(hero).id;
    return context.graphics.atlas.has(own) ? own : "portrait/" + context.content.heroes.front().id;
}

}  // namespace gwimun::app
