/** The fixed text that backends keep in resources. */
@NullMarked
package dev.jtablegen.emit;

import org.jspecify.annotations.NullMarked;
