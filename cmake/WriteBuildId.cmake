# A script: writes the header OUTPUT, which names this build by VERSION and a digest of FILES.

foreach(file IN LISTS FILES)
  file(SHA256 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
/* Changes with the headers, the dialects and the layout of images that compiled code relies on. */
#pragma once

#define CN_BUILD_ID "@VERSION@+@digest@"
]] @ONLY)
