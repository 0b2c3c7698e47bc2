/** Where the bits of an instruction's operands are in its machine code. */
@NullMarked
package dev.jtablegen.machine.encoding;

import org.jspecify.annotations.NullMarked;
