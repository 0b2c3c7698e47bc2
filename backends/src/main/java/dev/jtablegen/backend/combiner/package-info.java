/** Generates combiners, and the opcodes that they work on. */
@NullMarked
package dev.jtablegen.backend.combiner;

import org.jspecify.annotations.NullMarked;
