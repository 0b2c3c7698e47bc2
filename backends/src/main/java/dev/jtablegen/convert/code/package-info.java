/** Converted Java as a tree, with its literals and comments, and its layout in lines. */
@NullMarked
package dev.jtablegen.convert.code;

import org.jspecify.annotations.NullMarked;
