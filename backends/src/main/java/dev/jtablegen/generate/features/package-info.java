/** Generates the Java class whose instances are sets of features. */
@NullMarked
package dev.jtablegen.generate.features;

import org.jspecify.annotations.NullMarked;
