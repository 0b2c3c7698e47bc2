/** Selection patterns as rules over generic instructions, and whether they cover enough. */
@NullMarked
package dev.jtablegen.machine.selection;

import org.jspecify.annotations.NullMarked;
