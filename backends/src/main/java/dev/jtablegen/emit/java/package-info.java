/** What the emitters of Java share: names, safe text, packed data and hashing. */
@NullMarked
package dev.jtablegen.emit.java;

import org.jspecify.annotations.NullMarked;
