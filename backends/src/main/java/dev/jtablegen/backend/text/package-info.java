/** The fixed text that backends keep in resources. */
@NullMarked
package dev.jtablegen.backend.text;

import org.jspecify.annotations.NullMarked;
