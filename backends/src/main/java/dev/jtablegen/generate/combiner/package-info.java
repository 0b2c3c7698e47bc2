/** Generates combiners. */
@NullMarked
package dev.jtablegen.generate.combiner;

import org.jspecify.annotations.NullMarked;
