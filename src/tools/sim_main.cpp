// The simulation with nothing else, so that it can be built for another platform and its hashes compared.
#include <algorithm>
#include <iostream>

#include "station/world.hpp"
#include "tools/simulate.hpp"

int main(int argc, char** argv) {
    using namespace gwimun;
    const auto& names = content::difficulty_names;
    const auto difficulty = std::ranges::find(names, std::string_view(argc == 6 ? argv[5] : "normal"));
    if ((argc != 5 && argc != 6) || difficulty == names.end()) {
        std::cerr << "usage: gwimun-sim DATA_DIR MODE SEED BOT [easy|normal|hard]\n";
        return 2;
    }
    try {
        const content::Content content = content::read_content(content::merge_data(argv[1]));
        const std::string_view mode = argv[2];
        const auto play = [&](auto world) {
            tools::simulate(world, tools::find_bot(content, argv[4]), tools::time_limit(mode == "endless"));
            std::cout << tools::summary(world) << '\n';
        };
        const std::uint64_t seed = std::stoull(argv[3]);
        const auto chosen = static_cast<content::Difficulty>(difficulty - names.begin());
        if (mode == "station" || mode == "endless") {
            play(station::World(content, {.seed = seed, .endless = mode == "endless", .difficulty = chosen}));
        } else {
            play(field::World(content, {.seed = seed, .parade = mode == "parade", .difficulty = chosen}));
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
