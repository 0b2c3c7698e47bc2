/** Writes the records of aliases, shrinking rules and the target's syntax. */
@NullMarked
package dev.jtablegen.target.assembly;

import org.jspecify.annotations.NullMarked;
