#include "app/designer/bench.hpp"

#include "app/screens/run.hpp"
#include "app/screens/station_run.hpp"
#include "content/station/endless_rules.hpp"
#include "field/designer.hpp"
#include "field/growth.hpp"
#include "station/designer.hpp"
#include "view/station/hud_page.hpp"

namespace gwimun::app {
namespace {

using Verb = PanelOrder::Verb;

PanelButton landmark(const std::string& label, Time time) {
    return {{Verb::jump, time}, "", label, "", ui::clock_text(to_seconds(time))};
}

/// The first waves, which are of one tier each, and the Tiger.
std::vector<PanelButton> scheduled(const Context& context, Time from = 0) {
    const content::Bestiary& bestiary = context.content.bestiary;
    std::vector<PanelButton> marks;
    for (const Time time : bestiary.named.spawn_times) {
        if (time < bestiary.boss.arrives && marks.size() < content::named_tiers) {
            const std::string number = std::to_string(marks.size() + 1);
            marks.push_back(landmark(context.phrases().fill("panel.wave", {{"number", number}}), from + time));
        }
    }
    marks.push_back(landmark(context.say("monsters.white_tiger"), from + bestiary.boss.arrives));
    std::erase_if(marks, [](const PanelButton& mark) { return mark.order.what < 0; });
    return marks;
}

class FieldBench : public Bench {
public:
    FieldBench(const Context& context, Run& run) : context_(context), run_(run), world_(run.session().world()) {}

    RunScreen& run() const override { return run_; }
    bool invulnerable() const override { return world_.config.invulnerable; }
    bool has_levels() const override { return true; }
    std::vector<PanelButton> landmarks() const override { return scheduled(context_, world_.parade.cycle_began); }

    std::vector<PanelButton> gear() const override {
        const content::Arsenal& arsenal = world_.content.arsenal;
        std::vector<PanelButton> buttons;
        for (Index place = 0; place < arsenal.weapons.size() + arsenal.charms.size(); ++place) {
            field::Card card = card_at(place);
            const std::string id = field::item_name(world_, card);
            card.level = field::held_level(world_.build, card.kind, card.item);
            const std::string form = field::item_name(world_, card);
            buttons.push_back({{Verb::give, place},
                               "give=" + id,
                               context_.say("items." + form),
                               "icon/" + form,
                               card.level > 0 && form == id ? std::to_string(card.level) : "",
                               card.level > 0});
        }
        return buttons;
    }

    std::vector<PanelButton> pickups() const override {
        constexpr std::array icons{"fx/gem_2", "fx/potion", "finds/chest", "finds/jar", "finds/shrine"};
        std::vector<PanelButton> buttons;
        for (Index place = 0; place < icons.size(); ++place) {
            const std::string name = field::pickup_names.at(place);
            buttons.push_back({{Verb::drop, place}, "drop=" + name, context_.say("panel." + name), icons.at(place)});
        }
        return buttons;
    }

    bool carry_out(const PanelOrder& order) override {
        if (order.verb == Verb::jump) {
            run_.rework([&](field::World& world) { field::jump_to(world, order.what); });
            return true;
        }
        bool done = true;
        run_.intervene([&](field::World& world) {
            const auto place = static_cast<Index>(order.what);
            switch (order.verb) {
                case Verb::spawn: done = field::spawn(world, place, order.count) > 0; break;
                case Verb::give: done = field::grant(world, card_at(place).kind, card_at(place).item); break;
                case Verb::drop: field::set_down(world, static_cast<field::Pickup>(place)); break;
                case Verb::level_up: field::grant_level(world); break;
                case Verb::heal: world.player.health = world.max_health(); break;
                case Verb::invulnerable: world.config.invulnerable = !world.config.invulnerable; break;
                default: field::clear_monsters(world); break;
            }
        });
        return done;
    }

    void retune(const std::function<void()>& swap) override {
        run_.rework([&](field::World& world) { field::retune(world, swap); });
    }

    void draw(view::Overlays overlays) const override {
        overlays.lag = run_.session().lag();
        draw_overlays(overlays, world_, run_.camera());
    }

private:
    /// The weapons, and then the charms.
    field::Card card_at(Index place) const {
        const auto weapons = static_cast<Index>(world_.content.arsenal.weapons.size());
        return place < weapons ? field::Card{field::Card::Kind::weapon, place, 1}
                               : field::Card{field::Card::Kind::charm, place - weapons, 1};
    }

    const Context& context_;
    Run& run_;
    const field::World& world_;
};

class StationBench : public Bench {
public:
    StationBench(const Context& context, StationRun& run)
        : context_(context), run_(run), world_(run.session().world()) {}

    RunScreen& run() const override { return run_; }
    bool invulnerable() const override { return world_.config.invulnerable; }
    bool has_levels() const override { return false; }

    std::vector<PanelButton> landmarks() const override {
        if (!world_.config.endless) {
            return scheduled(context_);
        }
        std::vector<PanelButton> marks;
        for (int round = 1; round <= 4; ++round) {
            marks.push_back(landmark(context_.phrases().fill("panel.round", {{"number", std::to_string(round)}}),
                                     world_.rules.endless->round * round));
        }
        return marks;
    }

    std::vector<PanelButton> gear() const override {
        std::vector<PanelButton> buttons = items(Verb::give, "give=");
        for (PanelButton& button : buttons) {
            const int held = world_.player.inventory.count(static_cast<content::Item>(button.order.what));
            button.lit = held > 0;
            button.note = held > 1 ? std::to_string(held) : "";
        }
        return buttons;
    }

    std::vector<PanelButton> pickups() const override { return items(Verb::drop, "drop="); }

    bool carry_out(const PanelOrder& order) override {
        bool done = true;
        const auto change = [&](station::World& world) {
            const auto item = static_cast<content::Item>(order.what);
            switch (order.verb) {
                case Verb::jump: station::jump_to(world, order.what); break;
                case Verb::spawn: done = station::spawn(world, static_cast<Index>(order.what), order.count) > 0; break;
                case Verb::give: done = station::grant(world, item); break;
                case Verb::drop: station::set_down(world, item); break;
                case Verb::heal: world.player.health.points = world.player.health.most; break;
                case Verb::invulnerable: world.config.invulnerable = !world.config.invulnerable; break;
                default: station::clear_monsters(world); break;
            }
        };
        if (order.verb == Verb::jump) {
            run_.rework(change);
        } else {
            run_.intervene(change);
        }
        return done;
    }

    void retune(const std::function<void()>& swap) override {
        run_.rework([&](station::World& world) { station::retune(world, swap); });
    }

    void draw(view::Overlays overlays) const override {
        overlays.lag = run_.session().lag();
        draw_overlays(overlays, world_, run_.eye());
    }

private:
    std::vector<PanelButton> items(Verb verb, const std::string& prefix) const {
        std::vector<PanelButton> buttons;
        for (Index place = 0; place < content::item_names.size(); ++place) {
            const std::string name = content::item_names.at(place);
            buttons.push_back({{verb, place},
                               prefix + name,
                               context_.say("station.items." + name),
                               view::indoors::item_icon(static_cast<content::Item>(place))});
        }
        return buttons;
    }

    const Context& context_;
    StationRun& run_;
    const station::World& world_;
};

}  // namespace

std::unique_ptr<Bench> bench_for(const Context& context, Screen& screen) {
    if (auto* run = dynamic_cast<Run*>(&screen)) {
        return std::make_unique<FieldBench>(context, *run);
    }
    if (auto* run = dynamic_cast<StationRun*>(&screen)) {
        return std::make_unique<StationBench>(context, *run);
    }
    return nullptr;
}

}  // namespace gwimun::app
