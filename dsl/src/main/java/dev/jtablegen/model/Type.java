package dev.jtablegen.model;

import java.util.List;

/** The type of a field or value. {@code toString} gives its TableGen spelling. */
public interface Type {
  /** The sorts of type. */
  enum Kind {
    BIT,
    BITS,
    INT,
    STRING,
    LIST,
    DAG,
    RECORD,
    /** The type of {@code ?} alone. */
    UNSET
  }

  Kind kind();

  /** The number of bits of a {@link Kind#BITS} type. */
  int width();

  /** The type of the elements of a {@link Kind#LIST} type. */
  Type element();

  /** The classes, sorted by name, that every record of a {@link Kind#RECORD} type derives from. */
  List<ClassRecord> classes();
}
