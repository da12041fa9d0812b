# Finds each library as a target named gwimun::NAME. They come from Debian's packages, from vcpkg, or in a cross build
# from the folder that packaging/cross-libraries fills.
function(gwimun_library name)
    add_library(gwimun::${name} INTERFACE IMPORTED)
    target_link_libraries(gwimun::${name} INTERFACE ${ARGN})
endfunction()

# A cross build takes these as plain headers, which its toolchain file puts on the include path.
function(gwimun_header_library name package target)
    if(GWIMUN_HEADER_PREFIX)
        gwimun_library(${name})
    else()
        find_package(${package} REQUIRED)
        gwimun_library(${name} ${target})
    endif()
endfunction()

# Debian builds stb and tinygltf. Elsewhere they are only headers, which `source` tells to define their functions.
function(gwimun_single_file_library name header source)
    find_path(GWIMUN_${name}_HEADERS ${header} PATH_SUFFIXES ${name} REQUIRED)
    find_library(GWIMUN_${name}_LIBRARY ${name})
    if(GWIMUN_${name}_LIBRARY)
        gwimun_library(${name} ${GWIMUN_${name}_LIBRARY})
    else()
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "${source}")
        add_library(gwimun_${name} STATIC ${PROJECT_BINARY_DIR}/${name}.cpp)
        target_include_directories(gwimun_${name} SYSTEM PRIVATE ${GWIMUN_${name}_HEADERS})
        target_link_libraries(gwimun_${name} PRIVATE ${ARGN})
        gwimun_library(${name} gwimun_${name})
    endif()
    target_include_directories(gwimun::${name} INTERFACE ${GWIMUN_${name}_HEADERS})
endfunction()

gwimun_header_library(fmt fmt fmt::fmt)
gwimun_header_library(json nlohmann_json nlohmann_json::nlohmann_json)
gwimun_header_library(toml tomlplusplus tomlplusplus::tomlplusplus)
if(EMSCRIPTEN)
    gwimun_library(threads) # They would need headers that a static host does not send.
else()
    find_package(Threads REQUIRED)
    gwimun_library(threads Threads::Threads)
endif()
if(GWIMUN_SIM_ONLY)
    return()
endif()

gwimun_header_library(cli CLI11 CLI11::CLI11)
gwimun_header_library(glm glm glm::glm)
find_package(Freetype REQUIRED)
find_package(SDL2 REQUIRED)
find_package(ZLIB REQUIRED)
gwimun_library(sdl $<IF:$<TARGET_EXISTS:SDL2::SDL2>,SDL2::SDL2,SDL2::SDL2-static>)
find_package(OpenAL CONFIG QUIET)
if(NOT OpenAL_FOUND)
    find_package(OpenAL REQUIRED)
endif()
find_path(GWIMUN_GL_HEADERS GLES3/gl3.h REQUIRED)
gwimun_library(pictures)
if(EMSCRIPTEN)
    find_library(GWIMUN_WEBP webpdecoder REQUIRED)
    target_link_libraries(gwimun::pictures INTERFACE ${GWIMUN_WEBP})
endif()
target_include_directories(gwimun::pictures INTERFACE ${GWIMUN_GL_HEADERS})

gwimun_single_file_library(stb stb_image.h [[
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_image.h>
#include <stb_image_write.h>
#include <stb_rect_pack.h>
#if __has_include(<stb_vorbis.h>)
#include <stb_vorbis.h>
#else
#include <stb_vorbis.c>
#endif
]])
gwimun_single_file_library(tinygltf tiny_gltf.h [[
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]] gwimun::json gwimun::stb)

find_path(GWIMUN_RECAST_HEADERS Recast.h PATH_SUFFIXES recastnavigation)
find_library(GWIMUN_RECAST Recast)
