/** What the command line keeps of a compilation, and which of it an edit makes stale. */
@NullMarked
package dev.jtablegen.compiler.cache;

import org.jspecify.annotations.NullMarked;
