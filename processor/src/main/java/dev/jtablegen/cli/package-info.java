/** The {@code jtblgen} command. */
@NullMarked
package dev.jtablegen.cli;

import org.jspecify.annotations.NullMarked;
