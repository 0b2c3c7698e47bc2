/** Generates combiners. */
@NullMarked
package dev.jtablegen.backend.combiner;

import org.jspecify.annotations.NullMarked;
