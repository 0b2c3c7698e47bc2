package dev.jtablegen.syntax;

import org.jspecify.annotations.Nullable;

/** One index, or {@code first...last} with both ends included, counting up or down. */
public record Range(Expression first, @Nullable Expression last) {}
