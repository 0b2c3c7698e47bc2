/** The backends that show the records themselves. */
@NullMarked
package dev.jtablegen.backend.records;

import org.jspecify.annotations.NullMarked;
