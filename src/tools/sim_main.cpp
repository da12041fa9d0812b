// The simulation with nothing else, so that it can be built for another platform and its hashes compared.
#include <iostream>

#include "tools/simulate.hpp"

int main(int argc, char** argv) {
    using namespace gwimun;
    if (argc != 4) {
        std::cerr << "usage: gwimun-sim DATA_DIR SEED BOT\n";
        return 2;
    }
    try {
        const content::Content content = content::read_content(content::merge_data(argv[1]));
        field::World world(content, {.seed = std::stoull(argv[2])});
        tools::simulate(world, tools::find_bot(content, argv[3]));
        std::cout << tools::summary(world) << '\n';
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
