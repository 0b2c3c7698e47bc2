/**
 * The Java way to write a TableGen description. Implement {@link dev.jtablegen.Description}, make
 * statements on its {@link dev.jtablegen.Scope}, and import the rest from {@link dev.jtablegen.Td}.
 */
@NullMarked
package dev.jtablegen;

import org.jspecify.annotations.NullMarked;
