/**
 * Writes the tables by which the encoder and the decoder work.
 *
 * <p>In real code one instruction says little of the next, so a jump to code for its format is
 * mostly guessed wrong, and that costs more than all the work. So every encoding is a chain of
 * steps of one kind, each of which looks up a few bits in a table: {@code ReadSteps} and {@code
 * WriteSteps}. Only what no table can do, such as calling a hook, is code: its {@code Layouts}.
 */
@NullMarked
package dev.jtablegen.generate.codec.steps;

import org.jspecify.annotations.NullMarked;
