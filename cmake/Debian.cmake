# The target `package`, which makes a .deb of the installation.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cairn)
set(CPACK_PACKAGE_CONTACT "The Cairn maintainers")
set(CPACK_PACKAGE_DESCRIPTION
    "Tools and a library for writing compilers with MLIR's IR, TableGen dialects,
rewrite rules, passes and lowering to machine code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# For `cairn-run --emit=exe` and for the static library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev, libtommath-dev")
include(CPack)
