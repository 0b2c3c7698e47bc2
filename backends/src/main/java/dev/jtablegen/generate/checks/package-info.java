/** The actions that only check a target. */
@NullMarked
package dev.jtablegen.generate.checks;

import org.jspecify.annotations.NullMarked;
