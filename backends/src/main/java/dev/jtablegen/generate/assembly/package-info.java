/** Generates the printer and the parser of a target's assembly. */
@NullMarked
package dev.jtablegen.generate.assembly;

import org.jspecify.annotations.NullMarked;
