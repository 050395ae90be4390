# shellcheck shell=bash
# How each library that a package needs is built from source. scripts/package sources this, and sets `prefix` to the
# folder to install in, and `toolchain` to the CMake arguments that choose the system.
: "${work:?}" "${prefix:?}"
mingw=x86_64-w64-mingw32

# What the static libraries need in turn, which CMake's find modules do not know, and then Windows's own.
windows_links="-DCMAKE_CXX_STANDARD_LIBRARIES=-L$prefix/lib $(printf -- '-l%s ' jpeg zstd lzma Lerc z sqlite3 glfw3 \
    ws2_32 bcrypt imm32 dwmapi kernel32 user32 gdi32 shell32 ole32 oleaut32 uuid advapi32)"

# library PACKAGE RECIPE ARGUMENT...: runs `RECIPE PACKAGE SOURCE ARGUMENT...` unless it has been run with these before.
library() {
    local source stamp=$work/$1.done
    source=$(source_of "$1")
    [[ $(cat "$stamp" 2>/dev/null) != "$source $*" ]] || return 0
    say "Building $1"
    "$2" "$1" "$source" "${@:3}"
    install -D -m 644 "$source/debian/copyright" "$prefix/licences/$1.txt"
    echo "$source $*" >"$stamp"
}

# with_cmake PACKAGE SOURCE FOLDER ARGUMENT...: FOLDER is where in the source its CMakeLists.txt is.
with_cmake() {
    # shellcheck disable=SC2154
    make_in "$1" "$2/$3" "${toolchain[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" -DCMAKE_INSTALL_LIBDIR:PATH=lib \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O2 -DNDEBUG' -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_POSITION_INDEPENDENT_CODE=ON "${@:4}"
    logged "$1" cmake --install "$work/$1"
}

# For a library that is all in headers, and whose CMake files would build its tests.
with_headers() {
    logged "$1" cmake -S "$2" -B "$work/$1" "${toolchain[@]}" "-DCMAKE_INSTALL_PREFIX=$prefix" "${@:3}"
    logged "$1" cmake --install "$work/$1"
}

# by_hand PACKAGE SOURCE COMPILER NAME FILE...: compiles the files, named from SOURCE, into libNAME.a.
by_hand() {
    local files=("${@:5}")
    mkdir -p "$work/$1" "$prefix/lib"
    (cd "$work/$1" && logged "$1" "$mingw-$3-posix" -O2 -DNDEBUG -DSQLITE_OMIT_LOAD_EXTENSION -I"$2" -I"$2/include" \
        -I"$prefix/include" -c "${files[@]/#/$2/}")
    "$mingw-ar" rcs "$prefix/lib/lib$4.a" "$work/$1"/*.o
}

make_enet() {
    cp -r "$2/include/enet" "$prefix/include"
    by_hand "$1" "$2" gcc enet {callbacks,compress,host,list,packet,peer,protocol,win32}.c
}

make_imgui() {
    install -D -m 644 -t "$prefix/include/imgui" "$2"/*.h "$2"/backends/imgui_impl_{glfw,opengl3}.h "$2"/misc/cpp/imgui_stdlib.h
    by_hand "$1" "$2" g++ imgui imgui{,_draw,_tables,_widgets}.cpp backends/imgui_impl_{glfw,opengl3}.cpp misc/cpp/imgui_stdlib.cpp
}

make_openjpeg() {
    with_cmake "$1" "$2" . -DBUILD_CODEC=OFF
    # Without this, its header declares the functions as a DLL's.
    sed -i '1i #define OPJ_STATIC' "$prefix"/include/openjpeg-*/openjpeg.h
}

make_sqlite() {
    mkdir -p "$work/$1"
    (cd "$work/$1" && logged "$1" "$2/configure" --disable-tcl && logged "$1" make sqlite3.c)
    cp "$work/$1"/sqlite3{,ext}.h "$prefix/include"
    by_hand "$1" "$work/$1" gcc sqlite3 sqlite3.c
}

make_sodium() {
    cp -rT "$2" "$work/$1"
    (cd "$work/$1" && logged "$1" autoreconf --install &&
        logged "$1" ./configure "--host=$mingw" "CC=$mingw-gcc-posix" "--prefix=$prefix" --disable-shared --disable-ssp &&
        logged "$1" make -j "$(jobs_at_once)" install)
}

make_zlib() { install -D -m 644 -t "$prefix/include" "$2"/z{lib,conf}.h && by_hand "$1" "$2" gcc z \
    {adler32,compress,crc32,deflate,gzclose,gzlib,gzread,gzwrite,infback,inffast,inflate,inftrees,trees,uncompr,zutil}.c; }

make_stb() { install -D -m 644 -t "$prefix/include/stb" "$2"/stb_*.h; }

# Before g++ 12.3, std::filesystem::path reads a string's bytes as Latin-1 and not as UTF-8 (GCC's bug 95048). This puts a
# mended copy of its header where the game's build finds it first.
mend_path_header() {
    local mended=$prefix/mended/bits/fs_path.h
    [[ ! -f $mended ]] || return 0
    mkdir -p "${mended%/*}"
    sed '/struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>/s/struct .*/struct _Utf8Cvt : std::codecvt_utf8_utf16<wchar_t>/' \
        "$("$mingw-g++-posix" -print-file-name=include/c++/bits/fs_path.h)" >"$mended"
}

# What a Debian system has as packages.
build_windows_libraries() {
    mend_path_header
    library zlib make_zlib
    library libjpeg-turbo with_cmake . -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DWITH_SIMD=OFF
    library libzstd with_cmake build/cmake -DZSTD_BUILD_{SHARED,PROGRAMS}=OFF -DZSTD_LEGACY_SUPPORT=OFF
    library xz-utils with_cmake .
    library lerc with_cmake . -DCMAKE_CXX_FLAGS=-DLERC_STATIC
    library libwebp with_cmake . -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF
    library tiff with_cmake . -Dtiff-{tools,tests,contrib,docs}=OFF -Dcxx=OFF -Dwebp=OFF \
        '-DCMAKE_C_FLAGS=-DLERC_STATIC -DLZMA_API_STATIC'
    library openjpeg2 make_openjpeg
    # Debian's patches need XML_DTD to have a value, which the option does not give it.
    library expat with_cmake expat -DEXPAT_{DTD,SHARED_LIBS,BUILD_TOOLS,BUILD_EXAMPLES,BUILD_TESTS,BUILD_DOCS}=OFF \
        '-DCMAKE_C_FLAGS=-DXML_DTD=1 -DXML_GE=1'
    library sqlite3 make_sqlite
    library highway with_cmake . -DHWY_ENABLE_{TESTS,CONTRIB,EXAMPLES}=OFF
    library fmtlib with_cmake . -DFMT_{DOC,TEST}=OFF
    library glfw3 with_cmake . -DGLFW_BUILD_{EXAMPLES,TESTS,DOCS}=OFF
    library imath with_cmake .
    library openexr with_cmake . -DOPENEXR_{BUILD_TOOLS,INSTALL_TOOLS,INSTALL_EXAMPLES}=OFF
    library libxml2 with_cmake . -DLIBXML2_WITH_{ICONV,LZMA,ZLIB,PYTHON,PROGRAMS,TESTS,HTTP,FTP,MODULES}=OFF
    library meshoptimizer with_cmake .
    library onetbb with_cmake . -DTBB_{TEST,STRICT}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
    # Its licence, the LGPL, asks that a user can replace it, and so it is a DLL.
    library openal-soft with_cmake . -DALSOFT_{UTILS,EXAMPLES,TESTS,CONFIG,HRTF_DEFS,AMBDEC_PRESETS}=OFF -DCMAKE_C_FLAGS=-fcommon
    library libsodium make_sodium
    library enet make_enet
    library imgui make_imgui
    library libstb make_stb
    library glm with_headers
    library cli11 with_headers -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
    library nlohmann-json3 with_headers -DJSON_BuildTests=OFF
    library tomlplusplus with_headers
    build_gdal "$windows_links"
}

# build_gdal CMAKE_ARGUMENT...: Debian's own GDAL needs a hundred other libraries, for the network and for databases.
# This one has only the drivers that src/import/gdal/gdal_library.cpp keeps, and PROJ inside it.
build_gdal() {
    local small='-O1 -DNDEBUG'
    library proj with_cmake . -DENABLE_{CURL,TIFF}=OFF -DBUILD_APPS=OFF "-DCMAKE_CXX_FLAGS_RELEASE=$small"
    library gdal with_cmake . -DBUILD_SHARED_LIBS=ON -DBUILD_{APPS,PYTHON_BINDINGS,JAVA_BINDINGS,CSHARP_BINDINGS}=OFF \
        -DENABLE_GNM=OFF -D{GDAL,OGR}_BUILD_OPTIONAL_DRIVERS=OFF -DGDAL_USE_EXTERNAL_LIBS=OFF \
        -DGDAL_USE_{ZLIB,TIFF,JPEG,WEBP,OPENJPEG,EXPAT}=ON -DGDAL_USE_{JPEG12,LERC}_INTERNAL=OFF \
        -DOGR_ENABLE_DRIVER_AVC=ON -DGDAL_ENABLE_DRIVER_{AAIGRID,AIGRID,RAW,XYZ,USGSDEM,SRTMHGT,DTED,GSG,SAGA,IDRISI,HF2,TERRAGEN,PDS}=ON \
        -DGDAL_ENABLE_DRIVER_{JP2OPENJPEG,WEBP,PNG,JPEG,BMP,GIF}=ON "-DCMAKE_CXX_FLAGS_RELEASE=$small" "$@"
}
