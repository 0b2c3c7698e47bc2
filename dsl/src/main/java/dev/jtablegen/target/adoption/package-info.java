/** Reads what the vocabulary needs of records that it did not make. */
@NullMarked
package dev.jtablegen.target.adoption;

import org.jspecify.annotations.NullMarked;
