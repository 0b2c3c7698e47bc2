/** Finds mistakes in patterns that are well formed and have types. */
@NullMarked
package dev.jtablegen.machine.patterns.checks;

import org.jspecify.annotations.NullMarked;
