/** The fixed text of generated combiners. */
@NullMarked
package dev.jtablegen.backend.combiner.text;

import org.jspecify.annotations.NullMarked;
