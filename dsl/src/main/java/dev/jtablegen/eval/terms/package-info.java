/** Values, the expressions that wait for variables, and the passes that substitute in them. */
@NullMarked
package dev.jtablegen.eval.terms;

import org.jspecify.annotations.NullMarked;
