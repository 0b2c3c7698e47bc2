/** What generators share for any language: fixed text in resources, and JSON. */
@NullMarked
package dev.jtablegen.emit;

import org.jspecify.annotations.NullMarked;
