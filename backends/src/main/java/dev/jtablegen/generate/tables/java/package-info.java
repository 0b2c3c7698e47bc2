/** Prints enums and tables as Java. */
@NullMarked
package dev.jtablegen.generate.tables.java;

import org.jspecify.annotations.NullMarked;
