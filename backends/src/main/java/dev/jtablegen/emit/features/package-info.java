/** The class of feature sets, which each generator whose Java takes one may write. */
@NullMarked
package dev.jtablegen.emit.features;

import org.jspecify.annotations.NullMarked;
