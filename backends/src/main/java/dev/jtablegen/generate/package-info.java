/** What the generators share. Each has a package below this one, and uses no other's. */
@NullMarked
package dev.jtablegen.generate;

import org.jspecify.annotations.NullMarked;
