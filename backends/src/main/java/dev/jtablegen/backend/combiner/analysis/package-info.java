/** Reads combine rules from records, and checks them. */
@NullMarked
package dev.jtablegen.backend.combiner.analysis;

import org.jspecify.annotations.NullMarked;
