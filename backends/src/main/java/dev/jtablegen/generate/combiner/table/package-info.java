/** Writes a combiner as the match table that LLVM's C++ interprets. The text is LLVM's format. */
@NullMarked
package dev.jtablegen.generate.combiner.table;

import org.jspecify.annotations.NullMarked;
