/** The Maven plugin. */
@NullMarked
package dev.jtablegen.maven;

import org.jspecify.annotations.NullMarked;
