/** Prints the sets of a description. */
@NullMarked
package dev.jtablegen.generate.sets;

import org.jspecify.annotations.NullMarked;
