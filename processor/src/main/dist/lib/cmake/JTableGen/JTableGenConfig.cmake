# find_package(JTableGen) defines JTBLGEN_EXECUTABLE and:
#
#   jtablegen(<target> INPUT <file>
#             [INCLUDE_DIRECTORIES <dir>...] [FLAGS <flag>...]
#             GENERATE <output> <action> [<option>...]
#             [GENERATE <output> <action> [<option>...]]...)
#
# One run of jtblgen writes all the outputs, into the current binary directory. <target> is an
# interface library: whatever links to it is built after them, and can include them.

if(CMAKE_VERSION VERSION_LESS 3.20)
  message(FATAL_ERROR "JTableGen needs CMake 3.20 or later, for dependency files")
endif()
cmake_policy(VERSION 3.20...3.25)

if(CMAKE_HOST_WIN32)
  set(JTBLGEN_NAME jtblgen.cmd)
else()
  set(JTBLGEN_NAME jtblgen)
endif()
find_program(JTBLGEN_EXECUTABLE ${JTBLGEN_NAME} HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../bin" REQUIRED)

function(jtablegen target)
  # Each GENERATE is followed by its output. All that comes before the first is for the whole run.
  list(FIND ARGN GENERATE first)
  list(SUBLIST ARGN 0 ${first} common)
  cmake_parse_arguments(ARG "" "INPUT" "INCLUDE_DIRECTORIES;FLAGS" ${common})
  if(first EQUAL -1 OR NOT ARG_INPUT OR ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: jtablegen(<target> INPUT <file> ... GENERATE <output> <action> ...)")
  endif()

  set(actions)
  set(outputs)
  list(SUBLIST ARGN ${first} -1 words)
  while(words)
    list(POP_FRONT words word)
    if(word STREQUAL "GENERATE")
      list(POP_FRONT words output action)
      if(NOT action MATCHES "^-")
        message(FATAL_ERROR "jtablegen(${target}): GENERATE takes an output and then an action")
      endif()
      cmake_path(ABSOLUTE_PATH output BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
      list(APPEND outputs "${output}")
      list(APPEND actions ${action} -o "${output}")
    else()
      list(APPEND actions "${word}")
    endif()
  endwhile()

  cmake_path(ABSOLUTE_PATH ARG_INPUT OUTPUT_VARIABLE input)
  cmake_path(GET input PARENT_PATH input_folder)
  set(flags ${ARG_FLAGS})
  foreach(folder IN LISTS input_folder ARG_INCLUDE_DIRECTORIES)
    cmake_path(ABSOLUTE_PATH folder)
    list(APPEND flags -I "${folder}")
  endforeach()
  if(CMAKE_GENERATOR MATCHES "Ninja")
    # Make would take an untouched output for a stale one, and generate it in every build.
    list(APPEND flags -write-if-changed)
  endif()
  if(MSVC)
    list(APPEND flags -long-string-literals=0)
  endif()

  cmake_path(GET JTBLGEN_EXECUTABLE PARENT_PATH bin)
  file(GLOB jar "${bin}/../lib/jtblgen.jar")
  set(depfile "${CMAKE_CURRENT_BINARY_DIR}/${target}.d")
  add_custom_command(
    OUTPUT ${outputs}
    COMMAND "${JTBLGEN_EXECUTABLE}" ${flags} -d "${depfile}" "${input}" ${actions}
    DEPENDS "${input}" "${JTBLGEN_EXECUTABLE}" ${jar}
    DEPFILE "${depfile}"
    COMMENT "Running jtblgen on ${ARG_INPUT}"
    VERBATIM)
  add_custom_target(${target}_generate DEPENDS ${outputs})
  add_library(${target} INTERFACE)
  add_dependencies(${target} ${target}_generate)
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>")
endfunction()
