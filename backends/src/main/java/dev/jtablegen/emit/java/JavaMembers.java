package dev.jtablegen.emit.java;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;

/**
 * Starts the members of generated classes. Give a body of several lines as one text block.
 *
 * <pre>{@code
 * publicStatic(INT, "size", "The size in bytes.").addParameter(INT, "id").addCode(...)
 * }</pre>
 */
public final class JavaMembers {
  public static final TypeName STRING = TypeName.get(String.class);

  private JavaMembers() {}

  /** What users call always has Javadoc. A user's text in it needs {@link JavaText#comment}. */
  public static MethodSpec.Builder publicMethod(TypeName result, String name, String javadoc) {
    return method(result, name).addModifiers(PUBLIC).addJavadoc("$L\n", javadoc);
  }

  public static MethodSpec.Builder publicStatic(TypeName result, String name, String javadoc) {
    return publicMethod(result, name, javadoc).addModifiers(STATIC);
  }

  public static MethodSpec.Builder privateStatic(TypeName result, String name) {
    return staticMethod(result, name).addModifiers(PRIVATE);
  }

  /** A method of a {@link JavaClasses#lazyHolder}, which is private itself. */
  public static MethodSpec.Builder staticMethod(TypeName result, String name) {
    return method(result, name).addModifiers(STATIC);
  }

  /** A final field of such a holder, with the format of its value. */
  public static FieldSpec staticField(TypeName type, String name, String value, Object... holes) {
    return FieldSpec.builder(type, name, STATIC, FINAL).initializer(value, holes).build();
  }

  private static MethodSpec.Builder method(TypeName result, String name) {
    return MethodSpec.methodBuilder(name).returns(result);
  }
}
