/** Generates the encoder and the decoder of a target, and the holder that they share. */
@NullMarked
package dev.jtablegen.generate.codec;

import org.jspecify.annotations.NullMarked;
