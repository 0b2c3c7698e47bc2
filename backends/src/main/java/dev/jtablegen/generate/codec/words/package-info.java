/** What the tables and the typed code both know of a target's words and their fields. */
@NullMarked
package dev.jtablegen.generate.codec.words;

import org.jspecify.annotations.NullMarked;
