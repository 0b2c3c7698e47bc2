/** Times generated Java lookups beside LLVM's C++. */
@NullMarked
package dev.jtablegen.benchmarks.lookups;

import org.jspecify.annotations.NullMarked;
