# For the toolchain files. A cross build looks for libraries only in GWIMUN_HEADER_PREFIX, because the rest of
# /usr/include would put glibc's headers in the place of the target's. packaging/cross-libraries fills one for the whole
# game. The simulation alone needs just three header-only libraries, which are linked in from the host's packages.
set(GWIMUN_HEADER_PREFIX "${CMAKE_BINARY_DIR}/header-prefix" CACHE PATH "Holds the libraries of a cross build")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES GWIMUN_HEADER_PREFIX)
file(MAKE_DIRECTORY "${GWIMUN_HEADER_PREFIX}/include")
foreach(library toml++ nlohmann fmt)
    if(NOT IS_DIRECTORY "/usr/include/${library}")
        message(FATAL_ERROR "/usr/include/${library} is missing; ./check installs it")
    elseif(NOT EXISTS "${GWIMUN_HEADER_PREFIX}/include/${library}")
        file(CREATE_LINK "/usr/include/${library}" "${GWIMUN_HEADER_PREFIX}/include/${library}" SYMBOLIC)
    endif()
endforeach()
set(CMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES "${GWIMUN_HEADER_PREFIX}/include")
set(CMAKE_CXX_FLAGS_INIT -DFMT_HEADER_ONLY=1)

set(CMAKE_FIND_ROOT_PATH "${GWIMUN_HEADER_PREFIX}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
