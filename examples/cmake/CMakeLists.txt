cmake_minimum_required(VERSION 3.20)
project(opcodes CXX)

find_package(JTableGen 0.1 REQUIRED)
# The generated C++ uses LLVM's ArrayRef and StringRef, which need only their headers.
find_path(LLVM_HEADERS llvm/ADT/ArrayRef.h REQUIRED)

jtablegen(opcode_tables
  INPUT Opcodes.td
  GENERATE Opcodes.inc -gen-searchable-tables
  GENERATE Opcodes.json -dump-json)

add_executable(lookup lookup.cpp)
target_link_libraries(lookup PRIVATE opcode_tables)
target_compile_features(lookup PRIVATE cxx_std_17)
target_compile_definitions(lookup PRIVATE LLVM_DISABLE_ABI_BREAKING_CHECKS_ENFORCING)
target_include_directories(lookup SYSTEM PRIVATE "${LLVM_HEADERS}")
