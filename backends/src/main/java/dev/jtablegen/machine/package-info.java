/** The target model: each fact of a target, read from the records once and checked once. */
@NullMarked
package dev.jtablegen.machine;

import org.jspecify.annotations.NullMarked;
