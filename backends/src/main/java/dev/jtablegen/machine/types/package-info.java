/** Value types and hardware modes. */
@NullMarked
package dev.jtablegen.machine.types;

import org.jspecify.annotations.NullMarked;
