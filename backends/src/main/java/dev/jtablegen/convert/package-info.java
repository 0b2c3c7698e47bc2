/**
 * Turns a description into source of the other kind: {@code .td} into Java, and Java into {@code
 * .td}.
 */
@NullMarked
package dev.jtablegen.convert;

import org.jspecify.annotations.NullMarked;
