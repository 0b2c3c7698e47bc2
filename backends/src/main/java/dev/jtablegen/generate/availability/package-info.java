/** Shows which processors have each instruction, and how that differs between two descriptions. */
@NullMarked
package dev.jtablegen.generate.availability;

import org.jspecify.annotations.NullMarked;
