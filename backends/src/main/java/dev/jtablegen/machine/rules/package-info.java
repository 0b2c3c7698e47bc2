/** Checked combine rules, with nothing in them of the language that they are written out in. */
@NullMarked
package dev.jtablegen.machine.rules;

import org.jspecify.annotations.NullMarked;
