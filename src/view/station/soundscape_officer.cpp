#include "view/station/soundscape_officer.hpp"

#include <utility>

#include "content/station/bag_rules.hpp"
#include "content/station/scavenging_rules.hpp"
#include "view/station/hands.hpp"
#include "view/station/soundscape_air.hpp"
#include "view/station/wards.hpp"

namespace gwimun::view::indoors {
namespace {

using namespace station;

constexpr float tired_stamina = 0.4F;
constexpr float stroke_begins = 0.44F;  // Of the `fire` clip, for both the pump and the bolt.
constexpr float failing_health = 0.3F;

std::string of_gun(const char* action, Gun gun) { return action + std::string(name_of(gun)); }

const char* taking(Item item) {
    if (is_gun(item)) {
        return "take_gun";
    }
    if (is_ammo(item)) {
        return "take_ammo";
    }
    switch (item) {
        case Item::duty_key: return "take_key";
        case Item::bell: return "take_bell";
        default: return "take_item";
    }
}

/// Null for a dressing or a ward, which has an event of its own.
const char* using_up(Item item) {
    if (is_worn(item)) {
        return wear_of(item) == content::Wear::charm ? "wear_charm" : "wear_vest";
    }
    return item == Item::incense ? "incense_light" : nullptr;
}

const char* ordering(const World& world, const Ordered& event) {
    using Verb = Order::Verb;
    switch (event.order.verb) {
        case Verb::move: return "bag_move";
        case Verb::split: return "bag_split";
        case Verb::drop:
        case Verb::drop_one: return "bag_drop";
        case Verb::use: return using_up(event.stack.item);
        case Verb::take_off: return "take_off";
        case Verb::craft:
            return world.rules.bag->recipes.at(event.order.from).at_bench ? "craft_at_bench" : "craft_by_hand";
        case Verb::fit: return "part_fit";
        case Verb::unfit: return "part_remove";
    }
    return nullptr;
}

}  // namespace

const char* step_on(content::Footing footing) {
    constexpr std::array names{"step_tile", "step_carpet", "step_concrete", "step_metal", "step_wading"};
    return names.at(static_cast<std::size_t>(footing));
}

struct OfficerSounds::Listener {
    OfficerSounds& self;
    const World& world;

    audio::Handle own(std::string_view name, float gain = 1) const { return self.sound_.emit(name, {.gain = gain}); }
    void cue(std::string_view name) const { self.sound_.play(name); }
    void drop_what_the_hands_do() const { self.sound_.stop(self.hands_, 0.03F); }

    void operator()(const Stepped& event) const {
        if (event.who.id == Id::player) {
            own(step_on(event.footing), std::sqrt(event.noise / std::max(world.rules.senses.walk_noise, 1.0F)));
        }
    }
    void operator()(const Jumped& /*event*/) const { own("jump"); }
    void operator()(const Landed& event) const {
        own("land", std::clamp(event.speed / 4, 0.3F, 2.0F));
        own(step_on(event.footing), 1.8F);
    }
    void operator()(const GunDrawn& event) const {
        drop_what_the_hands_do();
        self.hands_ = own(event.gun == Gun::pistol ? "draw_pistol" : "draw_long_gun");
    }
    void operator()(const GunFired& event) const {
        // A launcher has no other voice, should a mod give it a suppressor.
        const bool suppressed = world.player.combat.has(content::Socket::muzzle) && event.gun != Gun::launcher;
        own(of_gun(suppressed ? "suppressed_" : "fire_", event.gun));
        self.action_to_work_ = event.gun == Gun::shotgun || event.gun == Gun::sniper;
    }
    void operator()(const DryFired& /*event*/) const { own("dry_fire"); }
    void operator()(const Reloaded& event) const {
        // The shotgun has no magazine to change, unless a mod gives it one.
        const Gun boxed = event.gun == Gun::shotgun ? Gun::sniper : event.gun;
        switch (event.stage) {
            case Reloaded::Stage::began: self.hands_ = own("gun_handle", 1.5F); break;
            case Reloaded::Stage::magazine_out: self.hands_ = own(of_gun("magazine_out_", boxed)); break;
            case Reloaded::Stage::magazine_in: self.hands_ = own(of_gun("magazine_in_", boxed)); break;
            case Reloaded::Stage::chambered: self.hands_ = own(of_gun("chamber_", event.gun)); break;
            case Reloaded::Stage::shell_in: self.hands_ = own("shell_in"); break;
            case Reloaded::Stage::cancelled: drop_what_the_hands_do(); break;
        }
    }
    void operator()(const Shoved& event) const {
        own("shove");
        if (event.hit) {
            own("shove_hit");
        }
    }
    void operator()(const FlashlightClicked& /*event*/) const { own("flashlight_click"); }
    void operator()(const Warped& event) const {
        constexpr std::array by_stage{"warp_in", "warp_out", "warp_ready"};
        cue(by_stage.at(static_cast<std::size_t>(event.stage)));
    }
    void operator()(const ActorHurt& event) const {
        if (event.source == Id::player && event.who.breed != no_index && event.zone == content::HitZone::head &&
            !world.breed(event.who.breed).rooted()) {
            cue("headshot");
        }
    }
    void operator()(const ActorDied& event) const {
        if (event.source == Id::player && event.who.breed != no_index && !world.breed(event.who.breed).conjured) {
            cue("kill_confirm");
        }
    }
    void operator()(const PlayerHurt& /*event*/) const { own("officer_hurt"); }
    void operator()(const PlayerDied& /*event*/) const { cue("officer_death"); }
    /// A bed heals in doses for as long as the key is held, and only the first is heard.
    void operator()(const Healed& /*event*/) const {
        const Time now = world.clocks.player.now;
        const bool first = std::exchange(self.healed_at_, now) < now - world.rules.scavenging->beat * 3 / 2;
        const auto dressed = [](const Event& other) { return std::holds_alternative<Dressed>(other); };
        if (first && std::ranges::none_of(world.events, dressed)) {
            own("bandage");
        }
    }
    // The bag holds the world's sounds while it is open, so its own are cues.
    void operator()(const Ordered& event) const {
        if (const char* name = ordering(world, event)) {
            cue(name);
        }
    }
    void operator()(const Warded& /*event*/) const { cue("ward_set"); }
    void operator()(const Dressed& event) const {
        switch (event.stage) {
            case Dressed::Stage::began:
                cue("dress_begin");
                self.next_winding_ = world.clocks.player.now + from_seconds(winding_seconds / 2);
                break;
            case Dressed::Stage::finished: own("dress_done"); break;
            case Dressed::Stage::broken_off: drop_what_the_hands_do(); break;
            case Dressed::Stage::refused: own("bag_move", 0.6F); break;
        }
    }
    void operator()(const Took& event) const { own(taking(event.stack.item)); }
    void operator()(const ObjectiveDone& /*event*/) const {
        const auto ends_mission = [](const Event& other) { return std::holds_alternative<MissionDone>(other); };
        if (std::ranges::none_of(world.events, ends_mission)) {
            cue("objective_done");
        }
    }
    void operator()(const MissionDone& /*event*/) const {
        if (!world.over()) {
            cue("mission_done");
        }
    }
    void operator()(const auto& /*event*/) const {}
};

void OfficerSounds::work_action() {
    const Combat& combat = world_.player.combat;
    action_to_work_ = action_to_work_ && combat.handling == Handling::fire;
    if (action_to_work_ && combat.spell.progress(world_.clocks.player.now) >= stroke_begins) {
        action_to_work_ = false;
        hands_ = sound_.emit(of_gun("chamber_", combat.gun), {});
    }
}

void OfficerSounds::wind_bandage() {
    if (world_.player.dressing.going && world_.clocks.player.now >= next_winding_) {
        next_winding_ = world_.clocks.player.now + from_seconds(winding_seconds);
        hands_ = sound_.emit("dress_wind", {});
    }
}

void OfficerSounds::burn_wards() {
    const Time before = std::exchange(followed_to_, world_.now());
    for (Index door = 0; door < world_.doors.size(); ++door) {
        const Time catches = world_.doors[door].warded_until - ward_burns;
        if (before < catches && catches <= world_.now()) {
            sound_.emit("ward_burn",
                        {.place = heard_from(world_, nearer_side(world_, world_.building.openings[door]))});
        }
    }
}

void OfficerSounds::breathe() {
    const Player& player = world_.player;
    const Time now = world_.now();
    const float tiredness = player.legs.winded ? 1 : 1 - player.legs.stamina / tired_stamina;
    if (tiredness > 0 && now >= next_breath_) {
        next_breath_ = now + from_seconds(mix(1.2F, 0.75F, tiredness));
        sound_.emit("breath", {.gain = mix(0.5F, 1.3F, tiredness)});
    }
    const float danger = 1 - player.health.share() / failing_health;
    if (danger > 0 && now >= next_heartbeat_) {
        next_heartbeat_ = now + from_seconds(mix(1.0F, 0.6F, danger));
        sound_.emit("heartbeat", {.gain = mix(0.12F, 0.6F, danger)});
    }
}

void OfficerSounds::hold_warp() {
    if (world_.over() || world_.player.warp.spell.over(world_.real_now())) {
        sound_.stop(std::exchange(warp_, {}), 0.4F);
    } else if (!sound_.playing(warp_)) {
        // It starts an octave up, and sinks to its own pitch as the world slows.
        warp_ = sound_.emit("warp_loop", {.pitch = 2, .loop = true});
    }
}

void OfficerSounds::follow() {
    for (const Event& event : world_.events) {
        std::visit(Listener{*this, world_}, event);
    }
    const bool aiming = world_.player.combat.aim > 0.2F;
    if (aiming != std::exchange(aiming_, aiming)) {
        sound_.emit("gun_handle", {.gain = aiming ? 1 : 0.5F});
    }
    work_action();
    wind_bandage();
    burn_wards();
    breathe();
    hold_warp();
}

}  // namespace gwimun::view::indoors
