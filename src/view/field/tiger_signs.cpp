#include "view/field/tiger_signs.hpp"

#include <algorithm>
#include <feel/ease.hpp>
#include <variant>

#include "core/angle.hpp"
#include "view/field/tiger.hpp"

namespace gwimun::view {
namespace {

using content::MoveKind;

constexpr float rake_seconds = 0.42F;
constexpr float gouge_seconds = 4;
constexpr float roar_seconds = 1.8F;

}  // namespace

void TigerSigns::show_swipe(const combat::Patch& cone, bool left) {
    constexpr int sprays = 5;
    impacts_.trigger(content::Moment::pounce_lands, unit(cone.to - cone.spot.at));
    swipes_.push_back({cone});
    swipes_.back().cone.radius *= left ? -1.0F : 1.0F;
    const Vec2 sweep = perpendicular(unit(cone.to - cone.spot.at)) * (left ? -1.0F : 1.0F);
    particles_.place(Mote::flash, mix(cone.spot.at, cone.to, 0.7F), Vec2{1.4F, 1.8F} * cone.radius, 0.25F,
                     spirit_blue.faded(0.4F));
    for (int i = 1; i <= sprays; ++i) {
        const float share = mix(0.3F, 0.85F, static_cast<float>(i) / sprays);
        const Vec2 at = mix(cone.spot.at, cone.to, share) + sweep * (cone.radius * share * 0.5F);
        particles_.spray(at, {Mote::spark, 5, rgb(0xFFE0B0), 44, 900, 0.4F, sweep});
        particles_.spray(at, {Mote::splinter, 2, rgb(0x988870), 26, 600, 0.7F, sweep, 700});
    }
}

void TigerSigns::show_landing(Vec2 at, float radius, Vec2 way) {
    constexpr int tongues = 16;
    if (!world_.terrain.surfaces().wet(at)) {
        particles_.place(Mote::cracks, at, Vec2{2.1F, 2.1F} * radius, 6, {}, quirk(at) * 6);
    }
    particles_.place(Mote::paw, at, Vec2{1.7F, 1.7F} * radius, 3, spirit_blue, radians_of(way));
    particles_.place(Mote::wave, at, {radius * 1.8F, radius * 2.2F}, 0.3F, spirit_blue.faded(0.7F));
    for (int i = 0; i < tongues; ++i) {
        apparitions_.raise("tiger/fire", at + direction(360.0F / tongues * static_cast<float>(i)) * (radius * 0.95F),
                           particles_.random().between(0.9F, 1.4F), 0.6F);
    }
}

void TigerSigns::strike_lightning(Vec2 at) {
    apparitions_.raise("tiger/bolt", at, 1.7F, 0.3F);
    particles_.place(Mote::flash, at, {200, 260}, 0.3F, spirit_blue.faded(0.7F));
    particles_.spray(at, {Mote::spark, 8, spirit_blue, 36, 600, 0.35F});
}

void TigerSigns::show_roar(Vec2 at) {
    roared_at_ = at;
    since_roar_ = 0;
    particles_.spray(at, {.mote = Mote::cloud, .count = 16, .size = 170, .speed = 2200, .life = 1.5F, .growth = 60});
}

void TigerSigns::react(const field::Event& event) {
    const auto is_tiger = [&](const field::Monster& who) {
        return world_.breed(who.breed).rank == content::Rank::boss;
    };
    const auto kind = [&](const auto& use) { return world_.breed(use.who.breed).moves[use.move].kind; };
    if (const auto* mark = std::get_if<field::MarkLanded>(&event); mark != nullptr && kind(*mark) == MoveKind::pounce) {
        show_landing(mark->who.at, world_.breed(mark->who.breed).moves[mark->move].radius, mark->who.at - last_print_);
    } else if (const auto* arrival = std::get_if<field::BossLanded>(&event)) {
        show_landing(arrival->who.at, world_.breed(arrival->who.breed).stats.radius * 1.7F,
                     world_.player.position - arrival->who.at);
    } else if (const auto* roar = std::get_if<field::BossRoared>(&event)) {
        show_roar(roar->who.at);
    } else if (const auto* phase = std::get_if<field::PhaseBegan>(&event); phase != nullptr && is_tiger(phase->who)) {
        show_roar(phase->who.at);
    } else if (const auto* call = std::get_if<field::Attacked>(&event);
               call != nullptr && kind(*call) == MoveKind::roar) {
        show_roar(call->who.at);
    } else if (const auto* death = std::get_if<field::MonsterDied>(&event); death != nullptr && is_tiger(death->who)) {
        show_roar(death->who.at);
    } else if (const auto* sign = std::get_if<combat::Sign>(&event);
               sign != nullptr && sign->what == combat::Sign::What::winded) {
        particles_.place(Mote::wave, sign->spot.at, {620, 240}, 0.35F, ui::gold);
    }
}

void TigerSigns::trail(const field::Elite& tiger) {
    constexpr float stride = 120;
    const Index row = *world_.horde.find(tiger.id);
    const Vec2 at = world_.horde.position[row];
    const Vec2 way = world_.horde.heading[row];
    const Time now = world_.now();
    const bool rushing = is_running(world_, tiger.mind);
    const bool airborne = tiger.mind.leap.airborne(now);
    if ((rushing || airborne || tiger.mind.combo.lunge.airborne(now)) && every(world_, 0.1F)) {
        apparitions_.leave_image(world_.breed_at(row).sprite + "/leap", spirit_blue, at, way, 0.4F,
                                 leap_lift(tiger.mind.leap, now));
    }
    if (rushing && every(world_, 0.05F)) {
        for (const float side : {-1.0F, 1.0F}) {
            apparitions_.raise("tiger/fire", at + perpendicular(way) * (side * tiger.mind.charge.half_width),
                               particles_.random().between(0.6F, 1), 0.9F);
        }
    }
    if (!airborne && !within(at, last_print_, stride)) {
        left_paw_ = !left_paw_;
        last_print_ = at;
        particles_.place(Mote::paw, at + perpendicular(way) * (left_paw_ ? 30.0F : -30.0F), {70, 70}, 3.5F,
                         spirit_blue.faded(0.8F), radians_of(way));
    }
}

void TigerSigns::follow() {
    for (const field::Event& event : world_.events) {
        react(event);
    }
    const field::Elite* tiger = world_.boss();
    if (tiger == nullptr || world_.over() || !world_.build.offer.empty()) {
        return;
    }
    for (const combat::Patch& cone : world_.sorcery.patches) {
        if (cone.landed && world_.move_of(cone.origin).kind == MoveKind::swipe) {
            show_swipe(cone, tiger->mind.combo.link % 2 == 1);
        }
    }
    trail(*tiger);
    if (since_roar_ < roar_seconds * 0.7F && every(world_, 0.2F)) {
        const Vec2 way = direction(particles_.random().between(0, 360));
        particles_.place(Mote::wave, roared_at_ + chest * 2, {200, 1100}, 0.5F, spirit_blue.faded(0.35F),
                         radians_of(way));
        // Never beside her, where it would seem to be a blow.
        for (const Vec2 at : {roared_at_ + way * 330, roared_at_ - way * 420}) {
            if (!within(at, world_.player.position, 200)) {
                strike_lightning(at);
            }
        }
    }
}

void TigerSigns::advance(float game_seconds) {
    since_roar_ += game_seconds;
    for (Swipe& swipe : swipes_) {
        swipe.age += game_seconds;
    }
    std::erase_if(swipes_, [](const Swipe& swipe) { return swipe.age >= gouge_seconds; });
}

void TigerSigns::draw_ground(const Scene& scene) const {
    for (const Swipe& swipe : swipes_) {
        if (!world_.terrain.surfaces().wet(mix(swipe.cone.spot.at, swipe.cone.to, 0.7F))) {
            // It cools at once, so that it is not taken for fire.
            const Colour heat = Colour{} * mix(1, 0.3F, saturate(swipe.age));
            scene.cone("tiger/gouges", swipe.cone, 1, {heat.faded(saturate((gouge_seconds - swipe.age) / 2))});
        }
    }
}

void TigerSigns::draw_spectre(const Scene& scene) const {
    const float gone = since_roar_ / roar_seconds;
    if (gone >= 1) {
        return;
    }
    const content::Breed& tiger = world_.breed(world_.content.bestiary.boss_breed());
    const auto [heading, mirror] = gfx::Heading::of({roared_at_.x < world_.player.position.x ? 1.0F : -1.0F, 1});
    const float size = mix(1, 2.5F, feel::ease(feel::Ease::out_cubic, gone * 3)) + 0.3F * gone;
    scene.graphics.canvas.draw(scene.graphics.atlas[tiger.sprite + "/roar"].once(gone * 6, heading),
                               {roared_at_, Vec2{mirror, 1} * size},
                               {.tint = spirit_blue.faded(0.8F * saturate((1 - gone) * 2.5F)), .additive = 0.6F});
}

void TigerSigns::draw_rakes(const Scene& scene) const {
    for (const Swipe& swipe : swipes_) {
        const float gone = swipe.age / rake_seconds;
        if (gone < 1) {
            combat::Patch swung = swipe.cone;
            const float behind = 22 * (1 - feel::ease(feel::Ease::out_cubic, gone * 4));
            swung.to = swung.spot.at + rotated(swung.to - swung.spot.at, swung.radius < 0 ? behind : -behind);
            scene.cone("tiger/rake", swung, 1, {.tint = Colour{}.faded(saturate((1 - gone) * 2)), .additive = 0.15F});
        }
    }
}

}  // namespace gwimun::view
