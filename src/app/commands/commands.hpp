#pragma once

#include "app/launch.hpp"

namespace gwimun::app {

void run_check(const Launch& launch);
void run_bake(const Launch& launch);
void run_bench(const Launch& launch);
void run_sim(Launch& launch);
void run_shot(Launch& launch);
void run_window(Launch& launch);

}  // namespace gwimun::app
