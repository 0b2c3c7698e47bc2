/**
 * What an expression of the DSL holds until a statement uses it, and the variables in scope there.
 */
@NullMarked
package dev.jtablegen.scoping;

import org.jspecify.annotations.NullMarked;
