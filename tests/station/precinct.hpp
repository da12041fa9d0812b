#pragma once

#include <functional>
#include <string_view>

#include "station/world.hpp"

namespace gwimun::test {

using namespace station;
using content::Content;
using content::StationRules;

/// data/ as it is.
const Content& shipped();

struct Staging {
    RunConfig run;
    bool furnished = false;  ///< Otherwise nothing solid stands in the rooms, though paths still go round it.
    bool directed = false;   ///< Otherwise no wave, named or alarm comes unasked, and the shaman throws nothing.
    std::function<void(StationRules&)> build;  ///< Changes the building before the run starts.
};

/// An empty Station with this box in it.
Staging with_block(const Box& box);

Input holding(std::initializer_list<Action> actions, Vec2 move = {});
/// Held too, as a real key is.
Input pressing(Action action, Vec2 move = {});
inline constexpr Input forward{.move = {0, 1}};

/// A point on a room's floor, measured from its north-west corner.
Vec3 in(std::string_view room, float east, float south);
Index room_named(std::string_view id);
Index opening_between(std::string_view one, std::string_view other);
/// Floor on the side of `rooms[side]`, this far from the middle of an opening.
Vec3 beside(const content::OpeningDef& opening, std::size_t side, float metres);

/// How deep a body is in the building's boxes, above the height that it steps over.
float depth_in_solids(const World& world, const Body& body);

/// A run with a record of its events. Its content is its own, so a test may change figures at any time.
class Precinct {
public:
    template <class Event>
    struct Timed : Event {
        Time time = 0;  ///< Real time.
    };

    explicit Precinct(const Staging& staging = {});
    Precinct(const Precinct&) = delete;
    Precinct& operator=(const Precinct&) = delete;
    ~Precinct();

    /// The head points along `look`, whatever the input says.
    void tick(Input input = {});
    /// What the input presses is pressed on the first tick only.
    void run(double seconds, const Input& input = {});
    /// Returns whether `done` came true in time.
    bool run_until(double seconds, const std::function<bool()>& done, Input input = {});
    void restart();
    void forget_events() { log_.clear(); }

    void stand(Vec3 at, float yaw = 0);
    void look_at(Vec3 point);
    /// Puts her before a thing, looking at it. Returns whether the use key is then on it.
    bool approach(Vec3 thing);
    /// Approaches a thing and holds the use key for as long as it takes.
    bool use(Vec3 thing);
    /// Puts a full gun in her hands.
    void arm(Gun gun, int reserve = 0);
    /// Gives her health enough for any test.
    void toughen();
    void power_up();
    void open_wide(Index door);

    /// A breed by its sprite, such as `fox_low` or `gomokjang`.
    content::Breed& breed(std::string_view sprite);
    /// It faces the player, and knows nothing of her.
    Id add(std::string_view sprite, Vec3 at);
    Id add_hunter(std::string_view sprite, Vec3 at);
    /// One that neither moves nor hurts, and outlasts any test.
    Id add_post(Vec3 at, std::string_view sprite = "dokkaebi_low");
    /// A blow of the player's, to the trunk.
    bool hurt(Id id, float damage);
    /// Frees the shaman and puts her here.
    Actor& bring_shaman(Vec3 at);
    /// Throws if it is gone.
    Actor& actor(Id id);
    const content::FixtureDef& fixture(content::FixtureDef::Kind kind, std::string_view room) const;

    int damage_to(Id id) const;

    template <class Event>
    std::vector<Timed<Event>> all() const {
        std::vector<Timed<Event>> found;
        for (const auto& [time, event] : log_) {
            if (const auto* wanted = std::get_if<Event>(&event)) {
                found.push_back({*wanted, time});
            }
        }
        return found;
    }

    template <class Event>
    int count() const {
        int found = 0;
        for (const auto& entry : log_) {
            found += std::holds_alternative<Event>(entry.second) ? 1 : 0;
        }
        return found;
    }

    std::shared_ptr<StationRules> own_rules;
    StationRules& rules = *own_rules;
    Content content;
    World world;
    Player& player = world.player;
    Body& body = player.body;
    Look look;

private:
    State start_;
    std::vector<std::pair<Time, Event>> log_;
};

}  // namespace gwimun::test
