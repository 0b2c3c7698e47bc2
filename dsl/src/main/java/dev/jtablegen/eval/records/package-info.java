/** Classes and defs: their fields and parameters, their last pass, and their history. */
@NullMarked
package dev.jtablegen.eval.records;

import org.jspecify.annotations.NullMarked;
