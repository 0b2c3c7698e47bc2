/** Generates the few lines through which {@code jtblgen mc} calls the generated code. */
@NullMarked
package dev.jtablegen.generate.mc;

import org.jspecify.annotations.NullMarked;
