function(gwimun_warnings target)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-missing-field-initializers $<$<BOOL:${GWIMUN_WERROR}>:-Werror>)
endfunction()

# gwimun_precompile(TARGET OWNER [HEADER...]): OWNER compiles the headers once, for every target that names it.
# The lint compiles without them, so it still finds a missing include.
function(gwimun_precompile target owner)
    if(GWIMUN_PRECOMPILE AND target STREQUAL owner)
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <filesystem> <functional> <map>
            <memory> <optional> <ranges> <set> <span> <sstream> <string> <unordered_map> <variant> <vector> ${ARGN})
    elseif(GWIMUN_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM ${owner})
    endif()
endfunction()

# gwimun_layer(NAME [USES layer...] [MAY_INCLUDE header-prefix...] [LINKS library...])
# Makes the folder src/NAME the target gwimun_NAME. A file whose name ends in main.cpp is left for an executable.
# The build fails if the folder includes a layer that it does not use, or a device header that it may not.
function(gwimun_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;MAY_INCLUDE;LINKS")
    set(folder ${PROJECT_SOURCE_DIR}/src/${name})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
    set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes-checked)
    set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    string(JOIN "," allowed ${name} ${layer_USES} ${layer_MAY_INCLUDE})
    add_custom_command(OUTPUT ${stamp} DEPENDS ${files} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DALLOWED=${allowed} -P ${script}
        COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
        COMMENT "Checking the includes of src/${name}")

    list(FILTER files EXCLUDE REGEX "main\\.cpp$")
    list(TRANSFORM layer_USES PREPEND gwimun_)
    add_library(gwimun_${name} STATIC ${files} ${stamp})
    target_include_directories(gwimun_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(gwimun_${name} PUBLIC ${layer_USES} ${layer_LINKS})
    gwimun_warnings(gwimun_${name})
    gwimun_precompile(gwimun_${name} gwimun_core)
endfunction()
