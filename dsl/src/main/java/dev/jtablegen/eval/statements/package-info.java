/** Runs statements: fills classes and defs, and unrolls multiclasses and loops. */
@NullMarked
package dev.jtablegen.eval.statements;

import org.jspecify.annotations.NullMarked;
