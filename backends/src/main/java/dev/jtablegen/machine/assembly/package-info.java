/** How instructions are written: their texts, their aliases and the names of registers. */
@NullMarked
package dev.jtablegen.machine.assembly;

import org.jspecify.annotations.NullMarked;
