/** Java constants for the classes, fields and defs of a {@code .td} file. */
@NullMarked
package dev.jtablegen.generate.bindings;

import org.jspecify.annotations.NullMarked;
