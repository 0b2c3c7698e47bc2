/** Sets: those that a description writes with TableGen's operators, and sets of ids. */
@NullMarked
package dev.jtablegen.machine.sets;

import org.jspecify.annotations.NullMarked;
