#include "view/station/auras.hpp"

#include "station/toads.hpp"
#include "view/station/elements.hpp"
#include "view/station/mantle.hpp"
#include "view/station/plume.hpp"
#include "view/station/toads.hpp"
#include "view/station/traits.hpp"

namespace gwimun::view::indoors {
namespace {

using station::Actor;
using station::Doing;

constexpr Colour shaman_gold = rgb(0xFFD070);
constexpr float burns_from = 0.4F;  // Share of a corpse's time.

/// One actor in one frame.
class Aura {
public:
    Aura(const Scene& scene, const Actor& actor, gfx::Instance& body)
        : scene_(scene),
          actor_(passes_for(scene.world, actor)),
          body_(body),
          list_(scene.list),
          atlas_(scene.graphics.atlas),
          colour_(actor.breed == no_index ? shaman_gold : scene.world.breed(actor_.breed).colour),
          feet_(scene.shown(actor.body)),
          head_(joint("head")),
          chest_(joint("chest")),
          girth_(scene.world.shape_of(actor).parts[1].radius),
          seconds_(scene.seconds.world),
          seed_(static_cast<std::uint64_t>(actor.id)) {}

    void shadow(float left) const {
        const float dark = 0.45F * body_.tint.a * left;
        on_floor("fx/shadow", at_height(flat(chest_), feet_.y), 0.5F + 3 * girth_, {.tint = {0, 0, 0, dark}});
    }

    /// What a family gives off.
    void nature() const {
        const content::Breed& breed = scene_.world.breed(actor_.breed);
        if (breed.manner.swims) {
            body_.gloss = 0.9F;
            const Plume drips{chest_, {girth_, 0.2F, girth_}, {0, -1, 0},   4,
                              0.5F,   {0.025F, 0.015F},       {colour_, 1}, seed_};
            drips.draw(list_, atlas_["fx/drop"], seconds_);
        }
        if (breed.manner.fades) {
            smoke(mix(colour_ * 0.25F, {0, 0, 0}, 0.4F).faded(0.5F), 3, 1);
        }
        // Far off, or when the rest has faded, the eyes still hang in the dark.
        const float far = distance(head_, list_.eye.position());
        eyes(mix(colour_, {}, 0.3F).faded(std::max(1 - body_.tint.a, 0.7F * saturate(far / 3 - 1))),
             0.06F + 0.007F * far);
        if (body_.model->has_bone("wisp") && !breed.elite()) {
            const Vec3 fire = raised(joint(breed.rank == content::Rank::high ? "blaze" : "wisp"), 0.2F);
            list_.lights.push_back({fire, colour_.faded(0.5F * flicker()), 3});
            list_.sprite(atlas_["fx/glow"].still(), fire, 0.7F, shining(colour_.faded(0.3F * flicker())));
            const gfx::Frame& flame = atlas_["fx/wisp"].looped(seconds_ + static_cast<float>(seed_ % 5));
            stand(list_, flame, raised(fire, -0.3F), {0.44F, 0.66F},
                  {.tint = Colour{}.faded(saturate(distance(fire, list_.eye.position()) - 0.5F)), .additive = 0.7F});
        }
    }

    void majesty() const {
        const float width = 1.3F + 3 * girth_;
        const Vec3 before = chest_ + unit(body_.place.z) * (0.7F + 2 * girth_);
        list_.lights.push_back({before, mix(colour_, {}, 0.25F).faded(0.75F * flicker() * body_.tint.a), 5.5F});
        on_floor("fx/aura", feet_, width, shining(colour_.faded(0.25F * body_.tint.a)), seconds_ * 0.8F);
        const Plume embers{raised(feet_, 0.5F),
                           {width / 3, 0.5F, width / 3},
                           {0, 2, 0},
                           scene_.world.is_tiger(actor_) ? 18 : 6,
                           1.8F,
                           {0.07F, 0.02F},
                           shining(colour_),
                           seed_};
        embers.draw(list_, atlas_["fx/ember"], seconds_);
    }

    /// The eyes flare and the body flushes, more as the blow comes.
    void tell(float progress, Colour colour) const {
        body_.glow = 1 + 2 * progress;
        body_.flash = mix(body_.flash, colour, 0.08F * square(progress));
        eyes(colour.faded(saturate(progress * 3)), mix(0.1F, 0.17F, progress));
    }

    /// Fire gathers where the shots will leave: on the floor for a ring to jump, else before the chest.
    void gather(const content::MoveDef& move, float progress) const {
        const Colour colour = look_of(move.element).colour;
        tell(progress, colour);
        const bool low = move.kind == content::MoveKind::volley && move.band == content::Band::knee;
        const Vec3 heart = low ? raised(feet_, 0.4F) : chest_ + unit(body_.place.z) * (0.5F + 2.4F * girth_);
        list_.lights.push_back({heart, colour.faded(0.9F * progress), 6});
        if (low) {
            on_floor("fx/shockwave", feet_, mix(8, 2, progress), shining(colour.faded(saturate(progress * 3))));
            on_floor("fx/aura", feet_, 3 + 2 * girth_, shining(colour.faded(progress)), seconds_ * 6);
        } else if (move.kind == content::MoveKind::volley) {
            const gfx::QuadStyle ring = shining(colour.faded(progress));
            list_.sprite(atlas_["fx/shockwave"].still(), heart, mix(2, 0.4F, progress), ring, seconds_ * 4);
            list_.sprite(atlas_["fx/glow"].still(), heart, 1.4F * progress, ring);
            list_.sprite(atlas_["fx/glow"].still(), heart, 0.45F * progress, shining({1, 0.8F, 0.6F}));
        }
    }

    void burn(float progress) const {
        const float burnt = saturate((progress - burns_from) / (0.95F - burns_from));
        const float heat = saturate(burnt * 5) * saturate((1 - progress) * 5);
        body_.dissolve = burnt;
        body_.embers = colour_;
        body_.glow = 1 - saturate(progress * 3);
        if (heat > 0) {
            const Vec3 middle = mix(chest_, head_, 0.2F);
            const float spread = 0.2F + 1.3F * girth_;
            const Plume embers{middle,
                               {spread, 0.15F, spread},
                               {0, 1.5F, 0},
                               scene_.world.is_elite(actor_) ? 60 : 24,
                               0.9F,
                               {0.08F, 0.02F},
                               shining(mix(colour_, {}, 0.25F).faded(heat)),
                               seed_};
            embers.draw(list_, atlas_["fx/ember"], seconds_);
            list_.lights.push_back({raised(middle, 0.5F), colour_.faded(0.5F * heat * flicker()), 2.5F + 4 * girth_});
        }
    }

    /// `solid` runs from 0, all mist, to 1.
    void mist(float solid) const {
        const float thickness = 1 - square(solid);
        const Plume fog{raised(feet_, 1),
                        {0.9F, 0.6F, 0.9F},
                        {0, 0.5F, 0},
                        7,
                        1.6F,
                        {1.3F, 2.4F},
                        {.tint = (colour_ * 0.8F).faded(0.8F * thickness), .lit = 0.2F, .additive = 0.5F},
                        seed_};
        fog.draw(list_, atlas_["station/smoke"], seconds_);
        list_.lights.push_back({raised(feet_, 1.2F), colour_.faded(0.5F * thickness * flicker()), 6});
        eyes(shaman_gold.faded(thickness), 0.3F);
    }

    void form(float progress) const {
        body_.dissolve = 1 - progress;
        body_.embers = colour_;
        mist(progress);
        on_floor("fx/shockwave", feet_, mix(12, 3, progress),
                 shining(colour_.faded(0.4F - 0.4F * square(2 * progress - 1))));
    }

    /// A soft light makes her easy to find, and to tell from a ghost.
    void blessing() const {
        const bool down = actor_.doing == Doing::downed;
        const float pulse = down ? 0.6F + 0.3F * std::sin(seconds_ * 4) : 0.6F;
        list_.lights.push_back({head_ + unit(body_.place.z) * 0.8F, colour_.faded(0.3F * pulse), 3});
        if (down) {
            const float healed = scene_.progress(actor_.spell, scene_.world.clocks.world);
            on_floor("fx/pulse", feet_, mix(2.4F, 1.2F, healed), shining(Colour{}.faded(0.6F * pulse)), seconds_ / 2);
        }
    }

private:
    Vec3 joint(std::string_view bone) const {
        return body_.place.point(body_.model->socket(body_.posture, bone).origin);
    }
    float flicker() const { return 0.88F + 0.12F * std::sin(seconds_ * 17 + static_cast<float>(seed_ % 7)); }

    void on_floor(const char* sprite, Vec3 at, float width, const gfx::QuadStyle& style, float radians = 0) const {
        list_.decal(atlas_[sprite].still(), at, skyward, width, style, radians);
    }

    void smoke(Colour colour, int count, float width) const {
        const Plume puffs{chest_, {girth_, 0.3F, girth_}, {0, 0.8F, 0}, count,
                          1.7F,   {width / 2, width},     {colour},     seed_};
        puffs.draw(list_, atlas_["station/smoke"], seconds_);
    }

    void eyes(Colour colour, float width) const {
        if (colour.a <= 0 || !body_.model->has_bone("eye.L")) {
            return;
        }
        for (const char* side : {"eye.L", "eye.R"}) {
            const Vec3 eye = joint(side);
            list_.sprite(atlas_["fx/glow"].still(), eye + unit(list_.eye.position() - eye) * 0.07F, width,
                         shining(colour));
        }
    }

    const Scene& scene_;
    const Actor& actor_;
    gfx::Instance& body_;
    gfx::DrawList& list_;
    const gfx::Atlas& atlas_;
    Colour colour_;
    Vec3 feet_;
    Vec3 head_;
    Vec3 chest_;
    float girth_;
    float seconds_;
    std::uint64_t seed_;
};

void show_tells(const Scene& scene, const Actor& actor, const Aura& aura) {
    const Actor& named = passes_for(scene.world, actor);
    const content::Breed& breed = scene.world.breed(named.breed);
    const float progress = scene.progress(actor.spell, scene.world.clocks.world);
    for (std::size_t move = 0; move < named.mind.moves.size(); ++move) {
        if (const combat::MoveState& state = named.mind.moves[move]; state.winding_up()) {
            const float windup = std::max(tick_seconds, to_seconds(breed.moves[move].windup));
            aura.gather(breed.moves[move], saturate(1 + scene.since(state.release_at) / windup));
            return;
        }
    }
    if (actor.doing == Doing::winding_up) {
        aura.tell(progress, hostile_fire);
    } else if (actor.doing == Doing::gathering && breed.manner.rush.cooldown > 0) {
        aura.tell(progress, breed.colour);
    }
}

}  // namespace

void adorn(const Scene& scene, const Actor& actor, gfx::Instance& body) {
    const Aura aura(scene, actor, body);
    const float progress = scene.progress(actor.spell, scene.world.clocks.world);
    const bool is_double =
        actor.breed != no_index && scene.world.breed(actor.breed).conjured && !scene.world.breed(actor.breed).rooted();
    if (!is_double) {
        aura.shadow(actor.doing == Doing::dying ? 1 - progress : 1);
    }
    if (actor.breed == no_index) {
        aura.blessing();
    } else if (scene.world.is_toad(actor) && (actor.present() || is_lit(scene.world, actor))) {
        kindle(scene, actor, body);
    } else if (actor.doing == Doing::dying) {
        aura.burn(is_double ? saturate(burns_from + 3 * scene.since(actor.spell.began)) : progress);
    } else if (actor.doing == Doing::mist) {
        aura.mist(body.tint.a);
    } else if (actor.doing == Doing::forming) {
        aura.form(progress);
        wear_mantle(scene, actor, body);
    } else {
        aura.nature();
        show_tells(scene, actor, aura);
        if (scene.world.is_elite(passes_for(scene.world, actor))) {
            aura.majesty();
            (scene.world.is_tiger(actor) ? wear_mantle : show_traits)(scene, actor, body);
        }
    }
}

}  // namespace gwimun::view::indoors
