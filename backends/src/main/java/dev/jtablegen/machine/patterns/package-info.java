/** Selection patterns, with their fragments expanded and their types inferred in each mode. */
@NullMarked
package dev.jtablegen.machine.patterns;

import org.jspecify.annotations.NullMarked;
