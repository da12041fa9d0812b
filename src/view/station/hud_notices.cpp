#include "view/station/hud_notices.hpp"

#include "station/geometry.hpp"
#include "station/practice.hpp"
#include "station/supply.hpp"
#include "ui/widgets.hpp"

namespace gwimun::view::indoors {
namespace {

using gfx::Align;

constexpr Time taken_lasts = 3 * one_second;
constexpr Time caption_lasts = one_second * 9 / 2;
constexpr std::size_t most_taken = 5;
constexpr float remark_seconds = 2.2F;
constexpr float room_seconds = 3;
constexpr float hailing_distance = 10;

bool sees_caged_shaman(const station::World& world) {
    return std::ranges::any_of(world.actors, [&](const station::Actor& actor) {
        return actor.doing == station::Doing::caged && within(actor.body.at, world.player.body.at, hailing_distance) &&
               station::in_sight(world, world.eye(), actor.body.chest());
    });
}

}  // namespace

void Notices::take(content::Stack stack, Time now) {
    const auto same = std::ranges::find(taken_, stack.item, [](const Taken& taken) { return taken.stack.item; });
    if (same != taken_.end()) {
        stack.count += same->stack.count;
        taken_.erase(same);
    } else if (taken_.size() == most_taken) {
        taken_.erase(taken_.begin());
    }
    taken_.push_back({stack, now});
}

void Notices::queue(Caption caption, Time now) {
    if (std::ranges::find(captions_, caption.key, &Caption::key) == captions_.end()) {
        caption.at = captions_.empty() ? now : captions_.back().at + caption_lasts;
        captions_.push_back(std::move(caption));
    }
}

/// What she says is about this moment, so it cuts in.
void Notices::say(std::string_view line, Time now) { captions_ = {{"station.lines." + std::string(line), true, now}}; }

void Notices::follow_shaman(const station::World& world, const station::Event& event) {
    const Time now = world.real_now();
    const Index tiger = world.content.bestiary.boss_breed();
    if (const auto* act = std::get_if<station::AllyActed>(&event)) {
        constexpr std::array<std::string_view, 4> lines{"freed", "", "downed", "got_up"};
        if (const std::string_view line = lines.at(static_cast<std::size_t>(act->what)); !line.empty()) {
            say(line == "freed" && world.config.endless ? "freed_endless" : line, now);
        }
    } else if (!world.missions.has(station::Objective::shaman)) {
        return;
    } else if (const auto* use = std::get_if<station::FixtureUsed>(&event);
               use != nullptr && world.building.fixtures[use->fixture].kind == content::FixtureDef::Kind::seal) {
        say("seal", now);
    } else if (const auto* spawn = std::get_if<station::Spawned>(&event);
               spawn != nullptr && spawn->who.breed == tiger) {
        say("tiger", now);
    } else if (const auto* death = std::get_if<station::ActorDied>(&event);
               death != nullptr && death->who.breed == tiger) {
        say("tiger_slain", now);
    }
}

void Notices::follow_finds(const station::World& world, Index fixture) {
    using Kind = content::FixtureDef::Kind;
    const auto remark = [&](const char* name) {
        remark_ = {.key = std::string("station.scavenging.") + name, .at = world.real_now()};
    };
    const Kind kind = world.building.fixtures[fixture].kind;
    if (kind == Kind::shrine) {
        remark("stronger");
    } else if (kind == Kind::stash || kind == Kind::bed) {
        int left_over = 0;
        for (const content::Stack& stack : world.fixtures[fixture].holds) {
            left_over += station::supplied(world, stack).count;
        }
        for (const station::Event& event : world.events) {
            const auto* took = std::get_if<station::Took>(&event);
            left_over -= took != nullptr ? took->stack.count : 0;
        }
        if (world.fixtures[fixture].holds.empty() || left_over > 0) {
            remark(left_over > 0 ? "overflow" : "nothing");
        }
    }
}

void Notices::draw_remark(const Page& page) const {
    if (const float shown = remark_.key.empty() ? 0 : page.fade(remark_.at, remark_seconds); shown > 0) {
        const Vec2 at{0, -120};
        page.shade(Rect::around(at, {480, 56}), shown);
        page.write(page.phrases.fill(remark_.key, {{"attack", std::to_string(page.world.player.combat.attack)}}), at,
                   figure(30, Align::centre, ui::bone.faded(shown)));
    }
}

void Notices::follow(const station::World& world) {
    const Time now = world.real_now();
    std::erase_if(taken_, [now](const Taken& taken) { return now - taken.at >= taken_lasts; });
    std::erase_if(captions_, [now](const Caption& caption) { return now - caption.at >= caption_lasts; });
    if (world.ticks == 1 && !station::practising(world)) {
        for (const char* key : {".opening.1", ".opening.2", ".opening.3"}) {
            queue({std::string(world.config.endless ? "endless" : "station") + key}, now);
        }
    }
    for (const station::Event& event : world.events) {
        if (const auto* took = std::get_if<station::Took>(&event)) {
            take(took->stack, now);
        } else if (const auto* use = std::get_if<station::FixtureUsed>(&event)) {
            follow_finds(world, use->fixture);
        }
        follow_shaman(world, event);
    }
    if (const Index room = world.player.body.room; room != no_index && room != room_) {
        room_ = room;
        entered_at_ = now;
    }
    if (!hailed_ && sees_caged_shaman(world)) {
        hailed_ = true;
        say("caged", now);
    }
}

void Notices::draw_caption(const Page& page) const {
    const Caption& caption = captions_.front();
    const std::string& text = page.phrases[caption.key];
    const Colour colour = caption.spoken ? rgb(0xCDEEDD) : ui::bone;
    gfx::TextStyle style = figure(29, Align::centre, colour.faded(page.fade(caption.at, to_seconds(caption_lasts))));
    style.most_width = page.safe.size.x - 420;
    const Vec2 at{0, page.safe.end().y - 156};
    page.shade(Rect::around(at + Vec2{0, 12}, {720, 80}), style.colour.a);
    page.graphics.text.draw_wrapped(caption.spoken ? page.phrases.fill("station.hud.speech", {{"line", text}}) : text,
                                    at, style, 38);
}

void Notices::draw(const Page& page) const {
    const Vec2 top{0, page.safe.corner.y + 10};
    page.shade(Rect::around(top, {130, 50}), 1);
    page.write(ui::clock_text(to_seconds(page.world.now())), top, figure(30, Align::centre));
    if (room_ != no_index) {
        page.write(page.optional_text("station.rooms." + page.world.building.rooms[room_].id), top + Vec2{0, 35},
                   figure(body_text, Align::centre, ui::bone.faded(page.fade(entered_at_, room_seconds))));
    }
    Vec2 at{page.safe.corner.x, page.safe.end().y - 310};  // Above the bandages.
    for (const Taken& taken : taken_) {
        const float shown = page.fade(taken.at, to_seconds(taken_lasts));
        const bool wide = content::is_gun(taken.stack.item);
        page.fit(item_icon(taken.stack.item),
                 Rect::around(at + Vec2{wide ? 50.0F : 20.0F, 0}, {wide ? 100.0F : 48.0F, 48}), Colour{}.faded(shown));
        page.write(stack_name(page, taken.stack), at + Vec2{wide ? 108.0F : 52.0F, 0},
                   figure(body_text, Align::left, (is_key_item(taken.stack.item) ? ui::gold : ui::bone).faded(shown)));
        at.y -= 48;
    }
    draw_remark(page);
    if (!captions_.empty()) {
        draw_caption(page);
    }
}

}  // namespace gwimun::view::indoors
