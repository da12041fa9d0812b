// The simulation with nothing else, so that it can be built for another platform and its hashes compared.
#include <iostream>

#include "station/world.hpp"
#include "tools/simulate.hpp"

int main(int argc, char** argv) {
    using namespace gwimun;
    if (argc != 5) {
        std::cerr << "usage: gwimun-sim DATA_DIR MODE SEED BOT\n";
        return 2;
    }
    try {
        const content::Content content = content::read_content(content::merge_data(argv[1]));
        const auto play = [&](auto world) {
            tools::simulate(world, tools::find_bot(content, argv[4]));
            std::cout << tools::summary(world) << '\n';
        };
        const std::uint64_t seed = std::stoull(argv[3]);
        if (std::string_view(argv[2]) == "station") {
            play(station::World(content, {.seed = seed}));
        } else {
            play(field::World(content, {.seed = seed}));
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
