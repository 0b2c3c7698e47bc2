/** The backends that show the records themselves. */
@NullMarked
package dev.jtablegen.generate.records;

import org.jspecify.annotations.NullMarked;
