/** Prints enums and tables as C++. */
@NullMarked
package dev.jtablegen.generate.tables.cpp;

import org.jspecify.annotations.NullMarked;
