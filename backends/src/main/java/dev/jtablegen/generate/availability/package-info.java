/** Shows which processors have each instruction. */
@NullMarked
package dev.jtablegen.generate.availability;

import org.jspecify.annotations.NullMarked;
