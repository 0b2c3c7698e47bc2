package dev.jtablegen.target.instructions;

import dev.jtablegen.Rec;

/** What a format stands for: a drawing, or a class of instructions. Each method returns another. */
public sealed interface Layout permits Drawing, ClassLayout {
  /** This layout, with a number in a field. */
  Layout fix(String field, long value);

  /** This layout, with a def in a field. */
  Layout fix(String field, Rec value);

  /** This layout, with a field that holds an operand of another name. */
  Layout rename(String field, String name);
}
