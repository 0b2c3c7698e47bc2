/** Writes the Java that says where arguments and results go. */
@NullMarked
package dev.jtablegen.generate.conventions;

import org.jspecify.annotations.NullMarked;
