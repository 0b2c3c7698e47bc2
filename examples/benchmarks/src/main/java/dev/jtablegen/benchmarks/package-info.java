/** One command that times JTableGen beside LLVM, and keeps docs/performance.md current. */
@NullMarked
package dev.jtablegen.benchmarks;

import org.jspecify.annotations.NullMarked;
