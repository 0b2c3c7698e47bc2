/** Reads combine rules from records, and checks them. */
@NullMarked
package dev.jtablegen.machine.rules.analysis;

import org.jspecify.annotations.NullMarked;
