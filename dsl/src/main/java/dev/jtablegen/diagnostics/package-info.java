/** Messages to the user, and the places in their source that the messages are about. */
@NullMarked
package dev.jtablegen.diagnostics;

import org.jspecify.annotations.NullMarked;
