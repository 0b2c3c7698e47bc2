/** The bang operators by family: how each is checked, and how it folds. {@code Call} lists them. */
@NullMarked
package dev.jtablegen.eval.operators;

import org.jspecify.annotations.NullMarked;
