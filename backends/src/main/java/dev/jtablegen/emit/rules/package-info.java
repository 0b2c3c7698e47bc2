/** Writes Java that matches rules in a host's IR, for any generator that has rules. */
@NullMarked
package dev.jtablegen.emit.rules;

import org.jspecify.annotations.NullMarked;
