/** Writes the records of rules. */
@NullMarked
package dev.jtablegen.target.rules;

import org.jspecify.annotations.NullMarked;
