/** What the writers of all subjects share. */
@NullMarked
package dev.jtablegen.target.writing;

import org.jspecify.annotations.NullMarked;
