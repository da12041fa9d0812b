// One chase-and-separate scene in the game and in three libraries, on one thread.
// Run from the checkout's root: build/check/gwimun_crowd_bench
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

#include "tools/horde_scene.hpp"

namespace gwimun {
namespace {

constexpr int settling_ticks = 120;
constexpr int timed_ticks = 120;

const content::Content& shipped() {
    static const content::Content content = content::read_content(content::merge_data("data"));
    return content;
}

/// The libraries are tuned for bodies a metre wide, so they work in diameters, with the player at the origin.
constexpr float radius = 0.5F;

Vec2 chase(Vec2 from) {
    static const content::Stats stats = shipped().bestiary.breeds.front().stats;
    return unit(-from) * (stats.speed / (2 * stats.radius));
}

/// The whole of the game's tick, with nothing to shoot.
class Game {
public:
    explicit Game(int monsters)
        : scene_(shipped(), {.monsters = monsters, .processor = {.threads = 1}, .battle = false}) {}

    void tick() { scene_.tick(); }

    std::vector<Vec2> places() const {
        const field::World& world = scene_.world();
        std::vector<Vec2> places = world.horde.position;
        for (Vec2& place : places) {
            place = (place - world.player.position) / (2 * world.horde.radius.front());
        }
        return places;
    }

private:
    tools::HordeScene scene_;
};

class Box2d {
public:
    explicit Box2d(int monsters) {
        world_.SetContinuousPhysics(false);
        b2CircleShape circle;
        circle.m_radius = radius;
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.density = 1;
        fixture.friction = 0;
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        for (const Vec2 place : Game(monsters).places()) {
            body.position.Set(place.x, place.y);
            bodies_.push_back(world_.CreateBody(&body));
            bodies_.back()->CreateFixture(&fixture);
        }
    }

    void tick() {
        for (b2Body* body : bodies_) {
            const Vec2 velocity = chase(place_of(body));
            body->SetLinearVelocity({velocity.x, velocity.y});
        }
        world_.Step(tick_seconds, 2, 1);
    }

    std::vector<Vec2> places() const {
        std::vector<Vec2> places(bodies_.size());
        std::ranges::transform(bodies_, places.begin(), place_of);
        return places;
    }

private:
    static Vec2 place_of(const b2Body* body) { return {body->GetPosition().x, body->GetPosition().y}; }

    b2World world_{{0, 0}};
    std::vector<b2Body*> bodies_;
};

/// It finds pairs with a tree unless told to use a hash of cells.
template <bool hashed>
class Chipmunk {
public:
    explicit Chipmunk(int monsters) {
        cpSpaceSetIterations(space_.get(), 2);
        cpSpaceSetCollisionSlop(space_.get(), 0.005);  // As in Box2D.
        if (hashed) {
            cpSpaceUseSpatialHash(space_.get(), 2 * radius, monsters * 10);
        }
        for (const Vec2 place : Game(monsters).places()) {
            cpBody* body = bodies_.emplace_back(cpBodyNew(1, INFINITY), cpBodyFree).get();
            cpBodySetPosition(cpSpaceAddBody(space_.get(), body), {place.x, place.y});
            cpSpaceAddShape(space_.get(), shapes_.emplace_back(cpCircleShapeNew(body, radius, {}), cpShapeFree).get());
        }
    }

    void tick() {
        // It moves bodies before it solves, so a velocity that was set here would never meet a contact.
        for (const Body& body : bodies_) {
            const Vec2 wanted = chase(place_of(body));
            const cpVect change = cpvsub({wanted.x, wanted.y}, cpBodyGetVelocity(body.get()));
            cpBodySetForce(body.get(), cpvmult(change, ticks_per_second));
        }
        cpSpaceStep(space_.get(), tick_seconds);
    }

    std::vector<Vec2> places() const {
        std::vector<Vec2> places(bodies_.size());
        std::ranges::transform(bodies_, places.begin(), place_of);
        return places;
    }

private:
    using Body = std::unique_ptr<cpBody, void (*)(cpBody*)>;

    static Vec2 place_of(const Body& body) {
        const cpVect place = cpBodyGetPosition(body.get());
        return {static_cast<float>(place.x), static_cast<float>(place.y)};
    }

    std::vector<Body> bodies_;
    std::vector<std::unique_ptr<cpShape, void (*)(cpShape*)>> shapes_;
    std::unique_ptr<cpSpace, void (*)(cpSpace*)> space_{cpSpaceNew(), cpSpaceFree};  // Last, since it must go first.
};

/// At its cheapest: it is told each velocity, so it plans no paths, and it does not sample ways to avoid others.
class Detour {
public:
    explicit Detour(int monsters) {
        lay_floor();
        if (!crowd_.init(monsters, radius, &mesh_)) {
            throw std::runtime_error("DetourCrowd did not start");
        }
        const dtCrowdAgentParams agent{.radius = radius,
                                       .height = 2,
                                       .maxAcceleration = 1000,
                                       .maxSpeed = length(chase({1, 0})),
                                       .collisionQueryRange = 2 * radius,
                                       .pathOptimizationRange = 1};
        for (const Vec2 place : Game(monsters).places()) {
            const std::array at{place.x, 0.0F, place.y};
            agents_.push_back(crowd_.getAgent(crowd_.addAgent(at.data(), &agent)));
            if (agents_.back() == nullptr || agents_.back()->state != DT_CROWDAGENT_STATE_WALKING) {
                throw std::runtime_error("an agent is off DetourCrowd's floor");
            }
        }
    }

    void tick() {
        int number = 0;
        for (const dtCrowdAgent* agent : agents_) {
            const Vec2 wanted = chase(place_of(agent));
            const std::array velocity{wanted.x, 0.0F, wanted.y};
            crowd_.requestMoveVelocity(number++, velocity.data());
        }
        crowd_.update(tick_seconds, nullptr);
    }

    std::vector<Vec2> places() const {
        std::vector<Vec2> places(agents_.size());
        std::ranges::transform(agents_, places.begin(), place_of);
        return places;
    }

private:
    static Vec2 place_of(const dtCrowdAgent* agent) { return {agent->npos[0], agent->npos[2]}; }

    /// One square polygon.
    void lay_floor() {
        constexpr std::uint16_t side = 400;
        constexpr std::uint16_t wall = 0xFFFF;
        constexpr std::array<std::uint16_t, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
        constexpr std::array<std::uint16_t, 8> polygon{0, 1, 2, 3, wall, wall, wall, wall};
        constexpr std::uint16_t flags = 1;
        constexpr unsigned char area = 0;
        constexpr float half = side / 2.0F;
        dtNavMeshCreateParams floor{.verts = corners.data(),
                                    .vertCount = 4,
                                    .polys = polygon.data(),
                                    .polyFlags = &flags,
                                    .polyAreas = &area,
                                    .polyCount = 1,
                                    .nvp = 4,
                                    .bmin = {-half, 0, -half},
                                    .bmax = {half, 1, half},
                                    .cs = 1,
                                    .ch = 1};
        unsigned char* data = nullptr;
        int size = 0;
        if (!dtCreateNavMeshData(&floor, &data, &size) || dtStatusFailed(mesh_.init(data, size, DT_TILE_FREE_DATA))) {
            throw std::runtime_error("Detour refused the floor");
        }
    }

    dtNavMesh mesh_;
    dtCrowd crowd_;
    std::vector<const dtCrowdAgent*> agents_;
};

template <class Crowd>
void crowd(benchmark::State& state) {
    Crowd scene(static_cast<int>(state.range(0)));
    for (int tick = 0; tick < settling_ticks; ++tick) {
        scene.tick();
    }
    while (state.KeepRunning()) {
        scene.tick();
    }
    const std::vector<Vec2> places = scene.places();
    state.counters["overlap_mean"] = tools::overlap_mean(places, std::vector(places.size(), radius));
}

void sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1000)->Arg(10'000)->Iterations(timed_ticks)->Unit(benchmark::kMillisecond);
}

BENCHMARK(crowd<Game>)->Apply(sizes);
BENCHMARK(crowd<Box2d>)->Apply(sizes);
BENCHMARK(crowd<Chipmunk<false>>)->Name("crowd<ChipmunkTree>")->Apply(sizes);
BENCHMARK(crowd<Chipmunk<true>>)->Name("crowd<ChipmunkHash>")->Apply(sizes);
BENCHMARK(crowd<Detour>)->Apply(sizes);

}  // namespace
}  // namespace gwimun
