/** The target as a whole, and how strictly its defs are judged. */
@NullMarked
package dev.jtablegen.machine.target;

import org.jspecify.annotations.NullMarked;
