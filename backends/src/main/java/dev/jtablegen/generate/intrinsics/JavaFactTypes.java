package dev.jtablegen.generate.intrinsics;

import static dev.jtablegen.emit.java.JavaClasses.listOf;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.machine.intrinsics.IrType;
import java.util.List;
import java.util.Set;

/** Adds the records and enums, nested in the generated class, that describe an intrinsic. */
record JavaFactTypes(GeneratedType type) {
  void add() {
    type.nestedRecord(
            "Info", "The facts about one intrinsic. A builtin that it lacks is the empty string.\n")
        .takes(int.class, "id")
        .takes(String.class, "name")
        .takes(listOf(named("Type")), "results", "parameters")
        .takes(boolean.class, "isVarArg")
        .takes(named("Memory"), "memory")
        .takes(flagSet(), "attributes")
        .takes(listOf(named("ArgumentAttribute")), "argumentAttributes")
        .takes(String.class, "clangBuiltin", "msBuiltin");
    type.nestedRecord(
            "Type",
            """
            The type of a result or parameter.

            @param kind how it is given
            @param name that of a fixed type, such as "i32", "v4f32" or "ptr", or else empty
            @param overload which overloaded type it is or derives from, counting from 0, or else -1
            @param number the address space of a "ptr", or the divisor of {@code ONE_NTH}
            @param element that of {@code SAME_WIDTH}, or else null
            """)
        .takes(named("TypeKind"), "kind")
        .takes(String.class, "name")
        .takes(int.class, "overload", "number")
        .takes(named("Type"), "element");
    addEnum("TypeKind", "How a type is given.", List.of(IrType.Kind.values()));
    type.nestedRecord("Memory", "What a call may do to each kind of memory.\n")
        .takes(named("Access"), "arguments", "inaccessible", "errno", "other");
    addEnum(
        "Access", "What may be done to memory.", List.of("NONE", "READ", "WRITE", "READ_WRITE"));
    addEnum(
        "FunctionAttribute", "What is true of every call.", List.of(FunctionAttribute.values()));
    type.nestedRecord(
            "ArgumentAttribute",
            """
            An attribute of a parameter or of the result.

            @param parameter counted from 0, or -1 for the result
            @param kind which attribute it is
            @param value an alignment, a number of bytes, or the start of a range
            @param end the first value past a range
            """)
        .takes(int.class, "parameter")
        .takes(named("AttributeKind"), "kind")
        .takes(long.class, "value", "end");
    addEnum(
        "AttributeKind", "What is true of an argument.", List.of(ArgumentAttribute.Kind.values()));
  }

  ClassName named(String name) {
    return type.name.nestedClass(name);
  }

  TypeName flagSet() {
    return ParameterizedTypeName.get(ClassName.get(Set.class), named("FunctionAttribute"));
  }

  private void addEnum(String name, String javadoc, List<?> constants) {
    GeneratedType inner = type.nestedEnum(name).doc(javadoc);
    constants.forEach(constant -> inner.spec.addEnumConstant(constant.toString()));
  }
}
