#include "view/lab/side_view.hpp"

#include "view/impacts.hpp"

namespace gwimun::view::lab {
namespace {

constexpr int east = 2;
constexpr int south_east = 1;
constexpr float ground_margin = 84;  // From the foot of the picture to her feet, on the stage.
constexpr Colour moonlit = rgb(0xA4B2D8);

Colour flash_of(const feel::Picture& picture) { return {picture.blink().r, picture.blink().g, picture.blink().b}; }

class SideView {
public:
    SideView(gfx::Graphics& graphics, const Rect& area, const Playground& playground)
        : canvas_(graphics.canvas),
          atlas_(graphics.atlas),
          area_(area),
          playground_(playground),
          yard_(playground.yard()),
          reactions_(playground.reactions()),
          zoom_(reactions_.camera().zoom()) {
        const Vec2 half = area.size / (2 * magnification);
        const Vec2 focus = reactions_.focus();
        eye_ = {std::clamp(focus.x, half.x, yard_.rules().width - half.x),
                std::min(focus.y - 6, ground_margin / magnification - half.y)};
        lowest_eye_ = ground_margin / magnification - half.y;
    }

    Projection projection() const {
        return [middle = area_.centre() - from_feel(reactions_.camera().offset()), eye = eye_,
                scale = magnification * zoom_](Vec2 at) { return middle + (at - eye) * scale; };
    }

    void draw() const {
        draw_backdrop();
        draw_ground();
        draw_props();
        draw_debris();
        for (std::size_t target = 0; target < yard_.targets().size(); ++target) {
            draw_target(target);
        }
        draw_hero();
        draw_shots();
        draw_mist(0, -4, 0.16F, 1.15F);
    }

private:
    Vec2 on_stage(Vec2 at) const { return projection()(at); }

    /// `at` is in the yard and `nudge` on the stage.
    void put(const gfx::Frame& frame, Vec2 at, Vec2 scale, const gfx::Style& style, Vec2 nudge = {},
             float radians = 0) const {
        canvas_.draw(frame, {on_stage(at) + nudge, scale * zoom_, radians}, style);
    }

    void glow(Vec2 at, float size, Colour colour) const {
        put(atlas_["fx/glow"].still(), at, {size, size}, {.tint = colour, .additive = 1});
    }

    /// How far a layer that keeps `nearness` of the camera's movement has slid.
    Vec2 slide(float nearness) const {
        const Vec2 moved = (eye_ - Vec2{yard_.rules().width / 2, lowest_eye_}) * magnification;
        return (moved + from_feel(reactions_.camera().offset())) * -nearness;
    }

    void draw_backdrop() const {
        canvas_.stretch(atlas_["lab/sky"].still(), area_.grown(40).moved(slide(0.03F)));
        const Vec2 foot{area_.centre().x, area_.end().y};
        canvas_.draw(atlas_["lab/far_ridge"].still(), {foot + Vec2{0, -30} + slide(0.12F), 0.8F});
        canvas_.draw(atlas_["lab/near_ridge"].still(), {foot + Vec2{0, 110} + slide(0.3F), 0.95F});
        draw_mist(1, -16, 0.22F, 0.6F);
    }

    void draw_mist(std::uint64_t seed, float y, float density, float nearness) const {
        Random random{seed};
        for (int i = 0; i < 4; ++i) {
            const float drift = reactions_.seconds() * random.between(8, 20);
            const float x = 640 * static_cast<float>(i) + drift + slide(nearness).x + 2560;
            canvas_.draw(atlas_["fx/mist"].still(),
                         {{area_.corner.x - 640 + std::fmod(x, 2560.0F), on_stage({0, y}).y}, Vec2{1.7F, 0.6F}},
                         {rgb(0x9CC0D8).faded(density)});
        }
    }

    void draw_ground() const {
        const gfx::Frame& bank = atlas_["lab/bank"].still();
        const float step = (bank.bounds.size.x - 1) / magnification;
        for (int piece = -1; static_cast<float>(piece) * step < yard_.rules().width + step; ++piece) {
            put(bank, {static_cast<float>(piece) * step, 0}, {1, 1}, {moonlit * 0.8F});
        }
        put(atlas_["fx/shadow"].still(), {eye_.x, 26}, {40, 1.9F}, {Colour{0, 0, 0, 0.9F}});
    }

    void draw_props() const {
        for (const content::LabRules::Prop& prop : yard_.rules().props) {
            put(atlas_[prop.sprite].still(), prop.at, {prop.scale, prop.scale}, {moonlit * prop.light});
        }
        for (const content::LabRules::Prop& prop : yard_.rules().props) {
            if (prop.glow_height > 0) {
                const float flicker = 0.4F + 0.04F * std::sin(reactions_.seconds() * 9 + prop.at.x);
                glow(prop.at - Vec2{0, prop.glow_height}, 2.6F, lamplight.faded(flicker));
            }
        }
    }

    /// Behind the bodies, so that none is hidden.
    void draw_debris() const {
        for (const feel::Particle& particle : reactions_.debris().particles()) {
            const Debris::Look look = reactions_.debris().look(particle, atlas_);
            const float size = particle.size * magnification / look.frame.bounds.size.x;
            put(look.frame, from_feel(particle.position), {size, look.lies_flat ? size * 0.3F : size},
                {.tint = look.tint, .additive = look.additive}, {}, look.lies_flat ? 0 : particle.rotation);
        }
    }

    void draw_shadow(const Body& body, float size) const {
        if (body.standing) {
            put(atlas_["fx/shadow"].still(), body.feet, {size, size * 0.26F}, {Colour{0, 0, 0, 0.6F}});
        }
    }

    void draw_target(std::size_t index) const {
        const Target& target = yard_.targets()[index];
        const Reactions::Figure& figure = reactions_.targets()[index];
        const float left = target.alive() ? 1 : saturate(1 - figure.since_death / dying_seconds);
        const Vec2 scale = from_feel(figure.picture.scale()) * figure.entrance.value();
        const float mirror = yard_.hero().feet.x < target.feet.x ? -1 : 1;
        const gfx::Sprite& walk = atlas_[yard_.rules().targets[index].creature + "/move"];
        draw_shadow(target, 0.9F * left);
        put(walk.looped(reactions_.seconds() * 0.5F + static_cast<float>(index) * 0.3F, south_east), target.feet,
            {scale.x * mirror, scale.y}, {.tint = Colour{}.faded(left), .flash = flash_of(figure.picture)},
            from_feel(figure.picture.offset()));
    }

    const gfx::Frame& hero_frame() const {
        const Hero& hero = yard_.hero();
        if (hero.dash_left > 0) {
            return atlas_["shaman/dash"].looped(reactions_.seconds(), east);
        }
        if (yard_.anticipation().active() || reactions_.since_lob() < lobbing_seconds) {
            const float share = yard_.anticipation().active() ? 0 : 0.34F + reactions_.since_lob() / lobbing_seconds;
            return atlas_["shaman/strike"].once(share, east);
        }
        if (!hero.standing) {
            return atlas_["shaman/move"].frame(hero.falling < 0 ? 1 : 5, east);
        }
        return is_running(hero) ? atlas_["shaman/move"].once(stride_share(hero), east)
                                : atlas_["shaman/idle"].looped(reactions_.seconds(), south_east);
    }

    void draw_hero() const {
        const Hero& hero = yard_.hero();
        const feel::Picture& picture = reactions_.hero();
        const Vec2 scale{picture.scale().x * hero.facing, picture.scale().y};
        for (const feel::Afterimage& image : reactions_.hero_trail().images()) {
            const Colour tint = spirit_blue.faded(image.opacity);
            put(atlas_["shaman/dash"].frame(0, east), from_feel(image.position), {hero.facing, 1},
                {.tint = tint, .additive = 0.7F, .flash = tint * 0.4F});
        }
        draw_shadow(hero, 0.8F);
        put(hero_frame(), hero.feet, scale, {.flash = flash_of(picture)}, reactions_.hero_offset());
        const Vec2 kick = reactions_.hero_offset() * 3;
        glow(gun_place(playground_), 0.7F, spirit_blue.faded(0.3F));
        put(atlas_["lab/matchlock"].still(), gun_place(playground_), {hero.facing * 0.8F, 0.8F}, {}, kick,
            kick.x * 0.015F);
    }

    void draw_shots() const {
        for (const Shot& bullet : yard_.bullets()) {
            if (bullet.age > 0.04F) {
                put(atlas_["fx/spark"].still(), bullet.at, {bullet.velocity.x < 0 ? -2.4F : 2.4F, 1.4F},
                    {.tint = rgb(0xFFD890), .additive = 0.6F});
            }
        }
        const gfx::Frame& wisp = atlas_["fx/wisp"].looped(reactions_.seconds());
        for (const feel::Afterimage& image : reactions_.bomb_trail().images()) {
            put(wisp, from_feel(image.position), {0.6F, 0.6F}, {.tint = Colour{}.faded(image.opacity), .additive = 1});
        }
        for (const Shot& bomb : yard_.bombs()) {
            glow(bomb.at, 1.4F, spirit_blue.faded(0.6F));
            put(wisp, bomb.at, {0.85F, 0.85F}, {});
        }
        if (const float tension = yard_.anticipation().tension(); tension > 0) {
            put(wisp, yard_.hero().feet - Vec2{8 * yard_.hero().facing, 24}, {tension * 0.85F, tension * 0.85F}, {},
                reactions_.hero_offset());
        }
    }

    gfx::Canvas& canvas_;
    const gfx::Atlas& atlas_;
    Rect area_;
    const Playground& playground_;
    const Yard& yard_;
    const Reactions& reactions_;
    float zoom_;
    Vec2 eye_;
    float lowest_eye_ = 0;
};

}  // namespace

Projection draw_side_view(gfx::Graphics& graphics, const Rect& area, const Playground& playground) {
    const SideView view(graphics, area, playground);
    view.draw();
    return view.projection();
}

}  // namespace gwimun::view::lab
