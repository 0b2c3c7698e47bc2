/** Which instructions can give way to shorter ones, and what the shorter ones stand for. */
@NullMarked
package dev.jtablegen.machine.shrinking;

import org.jspecify.annotations.NullMarked;
