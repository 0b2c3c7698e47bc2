/** Writes the assembler, the visitor and the shrinker, which have code for each instruction. */
@NullMarked
package dev.jtablegen.generate.codec.typed;

import org.jspecify.annotations.NullMarked;
