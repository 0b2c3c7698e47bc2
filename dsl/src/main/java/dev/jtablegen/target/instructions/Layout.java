package dev.jtablegen.target.instructions;

/** What a format stands for: a drawing, or a class of instructions. */
public sealed interface Layout permits Drawing, ClassLayout {
  /** Another layout, with a {@code Long}, a def or the name of an operand in a field. */
  Layout with(String field, Object value);
}
