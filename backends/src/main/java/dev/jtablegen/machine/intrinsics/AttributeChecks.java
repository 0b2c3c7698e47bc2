package dev.jtablegen.machine.intrinsics;

import dev.jtablegen.backend.DefProblem;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.ArgumentAttribute.Kind;
import dev.jtablegen.model.DefRecord;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Checks the attributes of an intrinsic's arguments against its signature and each other. */
record AttributeChecks(DefRecord def, IntrinsicSignature signature, Diagnostics diagnostics) {
  private static final Set<Kind> ACCESSES =
      EnumSet.of(Kind.READ_ONLY, Kind.WRITE_ONLY, Kind.READ_NONE);

  static void check(Intrinsic intrinsic, Diagnostics diagnostics) {
    AttributeChecks checks =
        new AttributeChecks(intrinsic.def(), intrinsic.signature(), diagnostics);
    List<ArgumentAttribute> attributes = intrinsic.properties().arguments();
    for (int i = 0; i < attributes.size(); i++) {
      ArgumentAttribute attribute = attributes.get(i);
      if (checks.checkPosition(attribute)) {
        checks.checkType(attribute);
        checks.checkValue(attribute);
      }
      if (i > 0) {
        checks.checkNeighbours(attributes.get(i - 1), attribute);
      }
    }
  }

  private boolean checkPosition(ArgumentAttribute attribute) {
    int position = attribute.position();
    int count = signature.parameters().size();
    if (position == 0 ? !signature.results().isEmpty() : position > 0 && position <= count) {
      return true;
    }
    String parameters = count == 1 ? "1 parameter" : count + " parameters";
    report(IntrinsicProblem.NO_SUCH_ARGUMENT, attribute, position == 0 ? "none" : parameters);
    return false;
  }

  private void checkType(ArgumentAttribute attribute) {
    List<IrType> results = signature.results();
    boolean isStruct = attribute.position() == 0 && results.size() > 1;
    IrType type =
        signature.resolve(
            attribute.position() == 0
                ? results.get(0)
                : signature.parameters().get(attribute.position() - 1));
    String wanted =
        switch (attribute.kind()) {
          case NO_UNDEF -> "";
          case IMMEDIATE -> isPointer(type) ? "a number" : "";
          case RETURNED ->
              results.size() == 1 && mayEqual(signature.resolve(results.get(0)), type)
                  ? ""
                  : "of the result's type";
          case RANGE -> !isStruct && mayBeInteger(type) ? "" : "an integer";
          default -> !isStruct && mayBePointer(type) ? "" : "a pointer";
        };
    if (!wanted.isEmpty()) {
      report(IntrinsicProblem.ATTRIBUTE_TYPE, attribute, wanted);
    }
  }

  private void checkValue(ArgumentAttribute attribute) {
    long value = attribute.value();
    String fault =
        switch (attribute.kind()) {
          case ALIGN -> value > 0 && Long.bitCount(value) == 1 ? "" : value + " is no power of two";
          case DEREFERENCEABLE -> value > 0 ? "" : "the number of bytes must be positive";
          case RANGE -> value != attribute.end() ? "" : "the range is empty";
          default -> "";
        };
    if (!fault.isEmpty()) {
      report(IntrinsicProblem.ATTRIBUTE_VALUE, attribute, fault);
    }
  }

  /** Sorting puts attributes that exclude each other side by side. */
  private void checkNeighbours(ArgumentAttribute a, ArgumentAttribute b) {
    boolean areRivals =
        a.kind() == b.kind() || (ACCESSES.contains(a.kind()) && ACCESSES.contains(b.kind()));
    if (a.position() == b.position() && areRivals && a.compareTo(b) != 0) {
      String second = (a.kind() == b.kind() ? "another " : "") + b.kind().className;
      diagnostics.report(
          IntrinsicProblem.CONTRADICTORY_PROPERTIES.about(
              def, a.kind().className, second + " on " + a.place()));
    }
  }

  private static boolean isPointer(IrType type) {
    return type.kind() == IrType.Kind.ANY_POINTER || type.name().equals(IrType.POINTER);
  }

  /** A vector of pointers counts too. */
  private static boolean mayBePointer(IrType type) {
    return switch (type.kind()) {
      case FIXED -> isPointer(type);
      case ANY_INTEGER, ANY_FLOAT, EXTENDED, TRUNCATED, AS_INTEGERS -> false;
      case SAME_WIDTH -> type.element() == null || mayBePointer(type.element());
      default -> true;
    };
  }

  /** A vector of integers counts too. */
  private static boolean mayBeInteger(IrType type) {
    return switch (type.kind()) {
      case FIXED -> type.valueType().isInteger();
      case ANY_FLOAT, ANY_POINTER, POINTERS_TO_ELEMENT -> false;
      case SAME_WIDTH -> type.element() == null || mayBeInteger(type.element());
      default -> true;
    };
  }

  private static boolean mayEqual(IrType a, IrType b) {
    return a.kind() != IrType.Kind.FIXED
        || b.kind() != IrType.Kind.FIXED
        || (a.name().equals(b.name()) && a.number() == b.number());
  }

  private void report(DefProblem problem, ArgumentAttribute attribute, String detail) {
    diagnostics.report(problem.about(def, attribute.kind().className, attribute.place(), detail));
  }
}
