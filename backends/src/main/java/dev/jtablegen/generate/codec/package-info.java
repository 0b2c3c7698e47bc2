/**
 * Generates a target's encoder and decoder, the holder that they share, and its typed assembler.
 */
@NullMarked
package dev.jtablegen.generate.codec;

import org.jspecify.annotations.NullMarked;
