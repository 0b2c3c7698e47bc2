/** One command that times JTableGen beside LLVM, and prints the tables of docs/performance.md. */
@NullMarked
package dev.jtablegen.benchmarks;

import org.jspecify.annotations.NullMarked;
