# Writes the commit of the working directory to OUTPUT, touching the file only when it changes.
set(commit unknown)
if(DEFINED ENV{LAYOUTBENCH_COMMIT}) # For a copy of the sources that has no repository.
  set(commit $ENV{LAYOUTBENCH_COMMIT})
elseif(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=40 --exclude=*
    OUTPUT_VARIABLE described OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(described)
    set(commit ${described})
  endif()
endif()
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT [[
#pragma once
namespace layoutbench::configured {
inline constexpr const char* commit = "@commit@";
}
]] @ONLY)
