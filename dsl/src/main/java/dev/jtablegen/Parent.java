package dev.jtablegen;

/** What follows a colon in {@code .td}: a class or multiclass, with or without arguments. */
public sealed interface Parent permits RecClass, Instance, Multiclass, Multiclass.Call {
  /** The name of the class or multiclass. */
  String name();
}
