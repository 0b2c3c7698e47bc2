package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;

/** The frames of generated classes. */
public final class JavaClasses {
  /**
   * The most constants of an enum whose constructor takes an argument. Eclipse's compiler spends 27
   * of the initialiser's 65,535 bytes on each, as it also fills the array of values there.
   */
  public static final int MAX_ENUM_CONSTANTS = 2_400;

  /** A constant takes two of the 65,535 entries in its class's pool, or three if it is long. */
  private static final int CONSTANTS_PER_TYPE = 20_000;

  private JavaClasses() {}

  /** A public final class of static members. Add {@code STATIC} to nest it. */
  static TypeSpec.Builder utilityClass(String name) {
    return TypeSpec.classBuilder(name)
        .addModifiers(PUBLIC, FINAL)
        .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
  }

  /** A nested class for tables, which the JVM loads only when one of them is needed. */
  public static TypeSpec.Builder lazyHolder(String name) {
    return TypeSpec.classBuilder(name).addModifiers(PRIVATE, STATIC, FINAL);
  }

  public static TypeName listOf(TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(List.class), element.box());
  }

  /** A new list of the names of a type's own fields and enum constants. */
  static List<String> fieldNames(TypeSpec type) {
    List<String> names = new ArrayList<>(type.enumConstants().keySet());
    type.fieldSpecs().forEach(field -> names.add(field.name()));
    return names;
  }

  /** A public {@code int} or {@code long} constant. */
  static FieldSpec constant(TypeName type, String name, long value) {
    return FieldSpec.builder(type, name, PUBLIC, STATIC, FINAL)
        .initializer("$L", JavaText.number(value))
        .build();
  }

  /** The same, with a line of Javadoc. */
  static FieldSpec constant(TypeName type, String name, long value, String javadoc) {
    return constant(type, name, value).toBuilder().addJavadoc("$L\n", javadoc).build();
  }

  /**
   * Gives {@code holder} any number of constants. It inherits those that its class file has no room
   * for from the interfaces returned, which the caller puts beside it.
   */
  static List<TypeSpec> addConstants(
      TypeSpec.Builder holder, ClassName holderName, List<FieldSpec> constants) {
    holder.addFields(constants.subList(0, Math.min(constants.size(), CONSTANTS_PER_TYPE)));
    List<TypeSpec> parts = new ArrayList<>();
    for (int start = CONSTANTS_PER_TYPE; start < constants.size(); start += CONSTANTS_PER_TYPE) {
      ClassName part = holderName.peerClass(holderName.simpleName() + "Part" + (parts.size() + 2));
      int end = Math.min(constants.size(), start + CONSTANTS_PER_TYPE);
      holder.addSuperinterface(part);
      // An inherited field hides a type as the holder's own would.
      constants.subList(start, end).forEach(constant -> holder.alwaysQualify(constant.name()));
      parts.add(
          TypeSpec.interfaceBuilder(part)
              .addJavadoc("More constants of {@link $T}.\n", holderName)
              .addModifiers(PUBLIC)
              .addFields(constants.subList(start, end))
              .build());
    }
    return parts;
  }
}
