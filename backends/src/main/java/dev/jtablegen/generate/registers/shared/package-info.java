/** The tables that are laid out alike in C++ and in Java. */
@NullMarked
package dev.jtablegen.generate.registers.shared;

import org.jspecify.annotations.NullMarked;
