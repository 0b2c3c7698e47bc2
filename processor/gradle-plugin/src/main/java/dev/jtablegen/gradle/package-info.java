/** The Gradle plugin. */
@NullMarked
package dev.jtablegen.gradle;

import org.jspecify.annotations.NullMarked;
