#include "app/screens/replays/reel.hpp"

#include <chrono>

#include "app/launch.hpp"
#include "app/runs/pacer.hpp"
#include "app/runs/replays.hpp"
#include "core/error.hpp"
#include "field/growth.hpp"
#include "replay/player.hpp"
#include "tools/simulate.hpp"
#include "view/field/field_view.hpp"
#include "view/settle.hpp"
#include "view/station/station_view.hpp"

namespace gwimun::app {
namespace {

constexpr std::chrono::milliseconds seeking_per_frame{40};

template <class World, class View>
class ModeReel : public Reel {
public:
    ModeReel(Context& context, const replay::Playable& playable)
        : context_(context),
          sound_(playable.content.sounds, context.replays->setup.mixer, context.sound),
          player_(playable) {
        view::apply_sliders(playable.content, context.settings.view);
    }

    void play(float seconds) override {
        view_->advance(pacer_.pass_time(seconds));
        // A pick of a card, or an order in the bag, is a step that takes no time.
        const auto tick = [this] {
            for (const Time before = now(); !ended() && now() == before;) {
                player_.step();
                view_->follow();
                follow();
            }
        };
        pacer_.run([this] { return ended(); }, tick);
    }

    void seek(Time target) override { player_.seek(target); }

    void pursue() override {
        const auto deadline = std::chrono::steady_clock::now() + seeking_per_frame;
        while (!player_.pursue()) {
            if (std::chrono::steady_clock::now() > deadline) {
                return;
            }
        }
        look_anew();
    }

    Time now() const override { return world().now(); }
    bool ended() const override { return player_.ended(); }
    std::optional<Time> scouted() const override { return player_.scouted(); }
    std::optional<Time> diverged_at() const override {
        return player_.divergence() ? std::optional(player_.divergence()->by) : std::nullopt;
    }
    view::Sound::Music music() const override { return view_->music(); }
    std::string summary() const override { return tools::summary(world()); }

protected:
    /// What a view remembers is of another moment after a jump. The new one's counters and fades are let settle.
    void look_anew() {
        view_.reset();
        pacer_ = {};
        view_ = make_view();
        view_->follow();
        if (now() > 0) {
            view::settle(*view_);
            (void)pacer_.time().advance(feel::Seconds{2});  // Past any hit-stop of that step.
        }
    }

    virtual std::unique_ptr<View> make_view() = 0;
    virtual void follow() {}

    const World& world() const { return player_.world(); }
    /// The replay's own, since its mods may name things.
    const content::Phrases& phrases() const { return world().content.texts.in(context_.settings.language); }
    float lag() const { return ended() ? 0 : pacer_.lag(); }

    Context& context_;
    view::Sound sound_;
    replay::Player<World> player_;
    Pacer pacer_;
    std::unique_ptr<View> view_;
};

class FieldReel final : public ModeReel<field::World, view::FieldView> {
public:
    FieldReel(Context& context, const replay::Playable& playable)
        : ModeReel(context, playable),
          scenery_(world().ground, context.graphics.leave_space().atlas,
                   context.replays->setup.game_folder / "assets") {
        look_anew();
    }
    ~FieldReel() override { view_.reset(); }  // Before the scenery that it looks at.

    void draw() override {
        view_->draw({phrases(), context_.settings.view, lag()});
        draw_picks();
    }

private:
    struct Pick {
        field::Card card;
        Time at = 0;
    };
    static constexpr Time pick_shown = 4 * one_second;

    std::unique_ptr<view::FieldView> make_view() override {
        picks_.clear();
        return std::make_unique<view::FieldView>(world(), scenery_, context_.graphics, sound_, pacer_.time());
    }

    void follow() override {
        std::erase_if(picks_, [this](const Pick& pick) { return now() - pick.at > pick_shown; });
        for (const field::Event& event : world().events) {
            if (const auto* picked = std::get_if<field::CardPicked>(&event); picked != nullptr && picks_.size() < 6) {
                picks_.push_back({picked->card, now()});
            }
        }
    }

    /// The cards do not stop a replay, so each that was taken is named for a while.
    void draw_picks() const {
        gfx::Graphics& graphics = context_.graphics;
        for (Vec2 at{54, 310}; const Pick& pick : picks_) {
            const float opacity = saturate(to_seconds(pick.at + pick_shown - now()) * 2);
            const std::string id = field::item_name(world(), pick.card);
            ui::brush_stroke(graphics, {at - Vec2{10, 27}, {330, 54}}, ui::night.faded(0.75F * opacity));
            graphics.draw("icon/" + id, {at, 0.36F}, {Colour{}.faded(opacity)});
            const float width = graphics.text.draw(
                phrases()["items." + id], at + Vec2{42, 0},
                {.size = 25, .colour = ui::bone.faded(opacity), .heavy = true, .outline = 2, .most_width = 220});
            if (pick.card.level > 0) {
                graphics.text.draw(phrases().fill("hud.level", {{"level", std::to_string(pick.card.level)}}),
                                   at + Vec2{56 + width, 0},
                                   {.size = 22, .colour = ui::gold.faded(opacity), .outline = 2});
            }
            at.y += 64;
        }
    }

    view::Scenery scenery_;
    std::vector<Pick> picks_;
};

class StationReel final : public ModeReel<station::World, view::StationView> {
public:
    StationReel(Context& context, const replay::Playable& playable) : ModeReel(context, playable) { look_anew(); }

    void draw() override { view_->draw({.phrases = phrases(), .preferences = context_.settings.view, .lag = lag()}); }

private:
    std::unique_ptr<view::StationView> make_view() override {
        return std::make_unique<view::StationView>(world(), context_.graphics, sound_, pacer_.time());
    }
};

}  // namespace

std::unique_ptr<Reel> make_reel(Context& context, const replay::Playable& playable) {
    try {
        check_assets(playable.content, context.replays->setup.game_folder);
    } catch (const BadInput& error) {
        replay::refuse_data(error.what());
    }
    if (playable.replay.head.facts.in_station()) {
        return std::make_unique<StationReel>(context, playable);
    }
    return std::make_unique<FieldReel>(context, playable);
}

}  // namespace gwimun::app
