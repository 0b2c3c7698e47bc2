package dev.jtablegen.generate.intrinsics;

import static dev.jtablegen.emit.java.JavaClasses.listOf;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.llvm.FunctionAttribute;
import dev.jtablegen.machine.intrinsics.IrType;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The records and enums, nested in the generated class, that describe an intrinsic. */
final class JavaFactTypes {
  final ClassName info;
  final ClassName type;
  final ClassName typeKind;
  final ClassName memory;
  final ClassName access;
  final ClassName functionAttribute;
  final ClassName attribute;
  final ClassName attributeKind;

  JavaFactTypes(ClassName outer) {
    info = outer.nestedClass("Info");
    type = outer.nestedClass("Type");
    typeKind = outer.nestedClass("TypeKind");
    memory = outer.nestedClass("Memory");
    access = outer.nestedClass("Access");
    functionAttribute = outer.nestedClass("FunctionAttribute");
    attribute = outer.nestedClass("ArgumentAttribute");
    attributeKind = outer.nestedClass("AttributeKind");
  }

  List<TypeSpec> all() {
    return List.of(
        infoRecord(),
        typeRecord(),
        enumOf(typeKind, "How a type is given.", names(IrType.Kind.values())),
        JavaClasses.record(
            memory,
            "What a call may do to each kind of memory.\n",
            MethodSpec.constructorBuilder()
                .addParameter(access, "arguments")
                .addParameter(access, "inaccessible")
                .addParameter(access, "errno")
                .addParameter(access, "other")),
        enumOf(
            access,
            "What may be done to memory.",
            Stream.of("NONE", "READ", "WRITE", "READ_WRITE")),
        enumOf(functionAttribute, "What is true of every call.", names(FunctionAttribute.values())),
        attributeRecord(),
        enumOf(
            attributeKind, "What is true of an argument.", names(ArgumentAttribute.Kind.values())));
  }

  private TypeSpec infoRecord() {
    return JavaClasses.record(
        info,
        "The facts about one intrinsic. A builtin that it lacks is the empty string.\n",
        MethodSpec.constructorBuilder()
            .addParameter(int.class, "id")
            .addParameter(String.class, "name")
            .addParameter(listOf(type), "results")
            .addParameter(listOf(type), "parameters")
            .addParameter(boolean.class, "isVarArg")
            .addParameter(memory, "memory")
            .addParameter(
                ParameterizedTypeName.get(ClassName.get(Set.class), functionAttribute),
                "attributes")
            .addParameter(listOf(attribute), "argumentAttributes")
            .addParameter(String.class, "clangBuiltin")
            .addParameter(String.class, "msBuiltin"));
  }

  private TypeSpec typeRecord() {
    return JavaClasses.record(
        type,
        """
        The type of a result or parameter.

        @param kind how it is given
        @param name that of a fixed type, such as "i32", "v4f32" or "ptr", or else empty
        @param overload which overloaded type it is or derives from, counting from 0, or else -1
        @param number the address space of a "ptr", or the divisor of {@code ONE_NTH}
        @param element that of {@code SAME_WIDTH}, or else null
        """,
        MethodSpec.constructorBuilder()
            .addParameter(typeKind, "kind")
            .addParameter(String.class, "name")
            .addParameter(int.class, "overload")
            .addParameter(int.class, "number")
            .addParameter(type, "element"));
  }

  private TypeSpec attributeRecord() {
    return JavaClasses.record(
        attribute,
        """
        An attribute of a parameter or of the result.

        @param parameter counted from 0, or -1 for the result
        @param kind which attribute it is
        @param value an alignment, a number of bytes, or the start of a range
        @param end the first value past a range
        """,
        MethodSpec.constructorBuilder()
            .addParameter(int.class, "parameter")
            .addParameter(attributeKind, "kind")
            .addParameter(long.class, "value")
            .addParameter(long.class, "end"));
  }

  private static TypeSpec enumOf(ClassName name, String javadoc, Stream<String> constants) {
    TypeSpec.Builder type =
        TypeSpec.enumBuilder(name).addJavadoc(javadoc + "\n").addModifiers(PUBLIC);
    constants.forEach(type::addEnumConstant);
    return type.build();
  }

  private static Stream<String> names(Enum<?>[] constants) {
    return Stream.of(constants).map(Enum::name);
  }
}
