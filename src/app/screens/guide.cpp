#include "app/screens/menus.hpp"

namespace gwimun::app {
namespace {

using gfx::Align;

constexpr Rect panel = Rect::around({960, 530}, {1320, 880});

class Guide : public Screen {
public:
    explicit Guide(Context& context) : context_(context) {}

    Next update(const Frame& frame) override {
        seconds_ += frame.seconds;
        return context_.operate(menu_, frame) || frame.menu.back ? Next::close : Next::stay;
    }

    void draw(bool /*covered*/) override {
        gfx::Graphics& graphics = context_.graphics;
        ui::dim(graphics, 0.62F);
        ui::paper_panel(graphics, panel);
        ui::heading(graphics, context_.say("title.guide"), {960, 190}, ui::ink);
        graphics.text.draw_wrapped(context_.say("guide.goal"), {960, 270},
                                   {.size = 28, .colour = ui::ink, .align = Align::centre, .most_width = 1120}, 42);
        draw_chase();
        draw_controls();
        menu_.draw(graphics, std::array{context_.say("menu.back")},
                   {.size = 32, .align = Align::centre, .heavy = true});
    }

private:
    /// The shaman, with one of each family at her heels.
    void draw_chase() const {
        gfx::Graphics& graphics = context_.graphics;
        constexpr int south_east = 1;
        const auto runner = [&](const std::string& sprite, float x) {
            graphics.draw("fx/shadow", {{x, 510}, Vec2{0.8F, 0.25F}}, {ui::ink.faded(0.35F)});
            graphics.canvas.draw(graphics.atlas[sprite + "/move"].looped(seconds_ + x, south_east), {{x, 510}});
        };
        const content::Bestiary& bestiary = context_.content.bestiary;
        const auto families = static_cast<Index>(bestiary.families.size());
        for (Index family = 0; family < families; ++family) {
            runner(bestiary.breeds[content::Bestiary::ordinary(family, content::Rank::medium)].sprite,
                   mix(500, 1330, static_cast<float>(family) / static_cast<float>(families)));
        }
        runner("shaman", 1420);
    }

    void draw_controls() const {
        gfx::Graphics& graphics = context_.graphics;
        constexpr std::array devices{std::pair{"keyboard", "keys_"}, std::pair{"mouse", "mouse_"},
                                     std::pair{"pad", "pad_"}};
        for (float x = 820; const auto& [name, prefix] : devices) {
            graphics.text.draw(context_.say(std::string("guide.") + name), {x, 574},
                               {.size = 26, .colour = ui::cinnabar, .align = Align::centre, .heavy = true});
            for (float y = 632; const char* action : {"move", "dash", "aim", "pause"}) {
                if (const std::string key = std::string("guide.") + prefix + action;
                    context_.phrases().by_key.contains(key)) {
                    ui::key_cap(graphics, context_.say(key), {x, y});
                }
                y += 58;
            }
            x += 270;
        }
        for (float y = 632; const char* action : {"guide.move", "guide.dash", "guide.aim", "guide.pause"}) {
            graphics.text.draw(context_.say(action), {450, y},
                               {.size = 28, .colour = ui::ink, .heavy = true, .most_width = 250});
            ui::rule(graphics, {960, y - 29}, 1120, ui::faint_ink.faded(0.3F));
            y += 58;
        }
    }

    Context& context_;
    ui::Menu menu_{Rect::around({950, 888}, {280, 58}), {0, 70}, 1};
    float seconds_ = 0;
};

}  // namespace

std::unique_ptr<Screen> make_guide(Context& context) { return std::make_unique<Guide>(context); }

}  // namespace gwimun::app
