/** Tells how two sets of records differ, and where the values of a def came from. */
@NullMarked
package dev.jtablegen.inspect;

import org.jspecify.annotations.NullMarked;
