# Toolchain file: 64-bit Windows executables that need no DLL beside them.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# toml++, nlohmann/json and fmt are used header-only, from the host's packages. They are linked into a prefix of their
# own, because the rest of /usr/include would put glibc's headers in the place of MinGW's.
set(GWIMUN_HEADER_PREFIX "${CMAKE_BINARY_DIR}/header-prefix" CACHE PATH "Holds include/ with the header-only libraries")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GWIMUN_HEADER_PREFIX)
file(MAKE_DIRECTORY "${GWIMUN_HEADER_PREFIX}/include")
foreach(library toml++ nlohmann fmt)
    if(NOT IS_DIRECTORY "/usr/include/${library}")
        message(FATAL_ERROR "/usr/include/${library} is missing; ./check installs it")
    endif()
    file(CREATE_LINK "/usr/include/${library}" "${GWIMUN_HEADER_PREFIX}/include/${library}" SYMBOLIC)
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${GWIMUN_HEADER_PREFIX}/include")
set(CMAKE_CXX_FLAGS_INIT -DFMT_HEADER_ONLY=1)

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 "${GWIMUN_HEADER_PREFIX}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
