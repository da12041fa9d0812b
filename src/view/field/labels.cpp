#include "view/field/labels.hpp"

#include <feel/ease.hpp>

#include "content/feel_effects.hpp"
#include "ui/motion.hpp"
#include "ui/widgets.hpp"
#include "view/field/elements.hpp"
#include "view/field/hud.hpp"
#include "view/field/parade.hpp"

namespace gwimun::view {
namespace {

constexpr float number_seconds = 0.7F;
constexpr float merge_seconds = 0.25F;
constexpr std::size_t most_numbers = 48;  // One more pushes out the oldest.

/// Over the head, or under the feet where it would be pushed onto the body by the HUD, or would hide the player.
/// `depth` is how much ground under the feet must stay in sight.
Rect place_tag(const Scene& scene, Vec2 feet, float height, float depth, Vec2 size) {
    const Rect sight = Rect::around(scene.player(), field::view_size);
    const Rect room = Rect::around(scene.player(), field::view_size - size - Vec2{40, 28});
    Vec2 at = clamp(feet - Vec2{0, height + 34}, room.corner, room.end());
    const float highest = sight.corner.y + Hud::depth_at(at.x - size.x / 2 - sight.corner.x) + size.y / 2;
    if (at.y < highest || Rect::around(at, size).overlaps(Rect::around(scene.player() + chest, {50, 110}))) {
        at.y = std::max(highest, feet.y + depth + size.y);
    }
    return Rect::around(at, size);
}

/// Plates of iron or of bark, under its health.
void draw_shield(const Scene& scene, const Rect& tag, const Guise& guise) {
    constexpr int plates = 6;
    const combat::Mind& mind = guise.elite.mind;
    if (mind.shield == 0 || mind.whole_shield == 0) {
        return;
    }
    const Colour colour = element_of(guise.breed) == content::Element::wood ? rgb(0xD8A458) : rgb(0xC8D8F0);
    const float left = plates * static_cast<float>(mind.shield) / static_cast<float>(mind.whole_shield);
    for (int plate = 0; plate < plates; ++plate) {
        const auto place = static_cast<float>(plate);
        ui::bar(scene.graphics, {{tag.centre().x - 95 + place * 32.4F, tag.corner.y + 56}, {28, 11}},
                {.share = left - place, .colour = colour, .framed = false});
    }
}

}  // namespace

/// Hits on one target in quick succession add up, or a fight would be a pile of labels.
void Labels::add(const Number& number) {
    const auto same = std::ranges::find_if(numbers_, [&](const Number& other) {
        return other.target == number.target && other.kind == number.kind && other.age < merge_seconds;
    });
    if (same != numbers_.end()) {
        same->amount += number.amount;
        return;
    }
    if (numbers_.size() == most_numbers) {
        numbers_.erase(numbers_.begin());
    }
    numbers_.push_back(number);
}

void Labels::follow(const field::World& world) {
    const Vec2 overhead = world.player.position + chest * (2.8F * world.parade.zoom);
    Ration ration;
    for (const field::Event& event : world.events) {
        if (!ration.admits(world, event)) {
            continue;
        }
        if (const auto* hit = std::get_if<field::MonsterHurt>(&event)) {
            const float girth = world.breed(hit->who.breed).stats.radius;
            const Vec2 scatter{random_.between(-0.7F, 0.7F) * girth, random_.between(-0.9F, -0.3F) * girth};
            add({hit->who.id, hit->critical ? Kind::critical : Kind::hit, hit->who.at + chest * 1.4F + scatter,
                 hit->amount});
        } else if (const auto* wound = std::get_if<field::PlayerHurt>(&event)) {
            add({Id::player, Kind::wound, overhead, wound->amount});
        } else if (const auto* heal = std::get_if<field::Healed>(&event); heal != nullptr && heal->amount > 0) {
            add({Id::player, Kind::heal, overhead, heal->amount});
        }
    }
    // The further off the camera, the smaller the fight that they would cover.
    auto excess = std::ssize(numbers_) - std::lround(most_numbers / world.parade.zoom);
    std::erase_if(numbers_, [&](const Number& number) { return number.target != Id::player && excess-- > 0; });
}

void Labels::advance(float game_seconds) {
    for (Number& number : numbers_) {
        number.age += game_seconds;
    }
    std::erase_if(numbers_, [](const Number& number) { return number.age >= number_seconds; });
}

void Labels::draw(const Scene& scene, const Number& number) {
    struct Face {
        Colour colour;
        float size;
        const char* before;
        const char* after;
    };
    constexpr std::array faces{Face{ui::bone, 25, "", ""}, Face{ui::gold, 34, "", "!"}, Face{name_red, 42, "-", ""},
                               Face{ui::jade, 38, "+", ""}};
    const Face& face = faces.at(static_cast<std::size_t>(number.kind));
    const float shrunk = number.target == Id::player ? 1 : 1 / std::sqrt(scene.world.parade.zoom);
    const float progress = number.age / number_seconds;
    const feel::Settings& settings = feel_settings(scene.world.content);
    scene.graphics.text.draw(face.before + std::to_string(number.amount) + face.after,
                             pulled_in(scene, number.at) - Vec2{0, 42 * ui::tweened(settings.tween, number.age, 1.75F)},
                             {.size = face.size,
                              .colour = face.colour.faded(saturate((1 - progress) * 3)),
                              .align = gfx::Align::centre,
                              .heavy = true,
                              .outline = 2.6F,
                              .scale = mix(0.4F, 1, ui::tweened(settings.pop, number.age, 0.6F)) * shrunk});
}

void Labels::draw_hits(const Scene& scene) const {
    const FullSize lettering(scene);
    for (const Number& number : numbers_) {
        if (number.target != Id::player && scene.preferences.damage_numbers) {
            draw(scene, number);
        }
    }
}

void Labels::draw_player_numbers(const Scene& scene) const {
    const FullSize lettering(scene);
    for (const Number& number : numbers_) {
        if (number.target == Id::player) {
            draw(scene, number);
        }
    }
}

void Labels::draw_names(const Scene& scene, const Creatures& creatures) {
    const field::World& world = scene.world;
    const FullSize lettering(scene);
    std::vector<Rect> taken;
    const std::vector<Guise> all = guises(world);
    for (const Guise& guise : all) {
        const Index row = guise.row;
        const content::Breed& breed = guise.breed;
        // Among doubles, one tag would give her away, and one each would hide the shadow that should.
        const bool one_of_many = std::ranges::count(all, guise.model_row, &Guise::model_row) > 1;
        if (breed.rank != content::Rank::named || one_of_many || !world.view().contains(world.horde.position[row])) {
            continue;
        }
        const std::string& name = scene.phrases["monsters." + breed.name()];
        const Vec2 size = name_tag_size(scene.graphics, name) + Vec2{0, guise.elite.mind.shield > 0 ? 14.0F : 0.0F};
        Rect tag = place_tag(scene, pulled_in(scene, scene.monster(row)),
                             creatures.height(world.horde.breed[row]) / world.parade.zoom,
                             makes_doubles(world, breed) ? 90 : 0, size);
        // It steps out of the way of its partner's.
        while (std::ranges::any_of(taken, [&](const Rect& other) { return tag.overlaps(other); })) {
            tag.corner.y += scene.monster(row).y < scene.player().y ? 8.0F : -8.0F;
        }
        taken.push_back(tag);
        draw_name_tag(scene.graphics, tag, name, world.health_share(row));
        draw_shield(scene, tag, guise);
    }
}

void Labels::draw_player_bars(const Scene& scene) {
    const field::World& world = scene.world;
    if (world.over()) {
        return;
    }
    const FullSize bars(scene);
    const Vec2 below = scene.player() + Vec2{0, 30};
    if (world.player.health < world.max_health()) {
        ui::bar(scene.graphics, Rect::around(below, {68, 6}),
                {.share = world.player.health / world.max_health(), .colour = ui::blood, .framed = false});
    }
    if (!world.can_dash()) {
        ui::bar(scene.graphics, Rect::around(below + Vec2{0, 10}, {48, 3}),
                {.share = world.dash_charge(), .colour = rgb(0x8CD8FF), .framed = false});
    }
}

}  // namespace gwimun::view
