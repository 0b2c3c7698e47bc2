/** Evaluated records, read-only and safe to read from many threads at once. */
@NullMarked
package dev.jtablegen.model;

import org.jspecify.annotations.NullMarked;
