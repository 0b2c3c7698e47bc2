package dev.jtablegen.target.intrinsics;

import dev.jtablegen.Expander;
import dev.jtablegen.Scope;
import dev.jtablegen.Td;
import dev.jtablegen.diagnostics.DeclarationSite;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.diagnostics.Problem;
import dev.jtablegen.target.Axis;
import dev.jtablegen.target.Intrinsic;
import dev.jtablegen.target.IntrinsicDefs;
import dev.jtablegen.target.IntrinsicDefs.Declare;
import dev.jtablegen.target.IntrinsicDefs.Ir;
import dev.jtablegen.target.IntrinsicGroup;
import dev.jtablegen.target.IrType;
import dev.jtablegen.target.ValueType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives {@link IntrinsicDefs} its meaning. */
public final class IntrinsicDefsExpander implements Expander<IntrinsicDefs> {
  private static final Problem UNKNOWN_MEMBER =
      Problem.error("unknown-member", "the family has no member '%s' to leave out");
  private static final Problem NO_IR_TYPE =
      Problem.error("no-ir-type", "'%s' is no type of the IR; give one with @IntrinsicDefs.Ir");
  private static final Map<Class<?>, IrType> PRIMITIVES =
      Map.of(
          boolean.class, ValueType.I1,
          byte.class, ValueType.I8,
          short.class, ValueType.I16,
          int.class, ValueType.I32,
          long.class, ValueType.I64,
          float.class, ValueType.F32,
          double.class, ValueType.F64);

  @Override
  public void expand(IntrinsicDefs annotation, Class<?> type, Scope td) {
    IntrinsicGroup group = IntrinsicGroup.of(td, annotation.value());
    // Reflection gives methods in no fixed order.
    Method[] methods = type.getDeclaredMethods();
    Arrays.sort(methods, Comparator.comparing(Method::getName).thenComparing(Method::toString));
    for (Method method : methods) {
      if (Modifier.isAbstract(method.getModifiers())) {
        Location at = td.extension().locate(DeclarationSite.of(type).member(method.getName()));
        td.extension().at(at, () -> declare(td, group, method));
      }
    }
  }

  private static void declare(Scope td, IntrinsicGroup group, Method method) {
    Declare more = method.getAnnotation(Declare.class);
    String dotted = method.getName().replaceAll("(?=[A-Z])", ".").toLowerCase(Locale.ROOT);
    if (more == null) {
      addSignature(td, group.declare(dotted), method);
      return;
    }
    List<Axis<?>> axes = new ArrayList<>();
    for (Class<? extends Enum<?>> constants : more.over()) {
      axes.add(Axis.of(constants.getSimpleName(), constants));
    }
    List<String> excepted = List.of(more.except());
    List<String> names = new ArrayList<>();
    group
        .family(more.name().isEmpty() ? dotted : more.name(), axes.toArray(Axis<?>[]::new))
        .where(member -> names.add(member.name()) && !excepted.contains(member.name()))
        .declare(
            (intrinsic, member) -> {
              addSignature(td, intrinsic, method);
              addFacts(intrinsic, more);
            });
    for (String name : excepted) {
      if (!names.contains(name)) {
        td.extension()
            .report(UNKNOWN_MEMBER.at(td.extension().here(), name).suggesting(name, names));
      }
    }
  }

  private static void addFacts(Intrinsic intrinsic, Declare more) {
    intrinsic.with(more.with());
    if (more.defaultAttributes()) {
      intrinsic.withDefaultAttributes();
    }
    if (!more.clangBuiltin().isEmpty()) {
      intrinsic.clangBuiltin(more.clangBuiltin());
    }
    if (!more.msBuiltin().isEmpty()) {
      intrinsic.msBuiltin(more.msBuiltin());
    }
    for (String rowClass : more.rows()) {
      intrinsic.row(Td.recordClass(rowClass));
    }
  }

  private static void addSignature(Scope td, Intrinsic intrinsic, Method method) {
    Ir result = method.getAnnotation(Ir.class);
    if (result != null || method.getReturnType() != void.class) {
      intrinsic.returns(typeOf(td, method.getReturnType(), result));
    }
    if (result != null) {
      intrinsic.argument(Intrinsic.RESULT, result.with());
    }
    Parameter[] parameters = method.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      Ir given = parameters[i].getAnnotation(Ir.class);
      intrinsic.takes(
          parameters[i].isVarArgs() ? IrType.VARARG : typeOf(td, parameters[i].getType(), given));
      if (given != null) {
        intrinsic.argument(i, given.with());
      }
    }
  }

  private static IrType typeOf(Scope td, Class<?> javaType, @Nullable Ir given) {
    if (given != null && given.sameAs() >= 0) {
      return IrType.sameAs(given.sameAs());
    }
    if (given != null && given.addressSpace() >= 0) {
      return IrType.pointer(given.addressSpace());
    }
    if (given != null && !given.value().isEmpty()) {
      return IrType.named(given.value());
    }
    IrType primitive = PRIMITIVES.get(javaType);
    if (primitive == null) {
      throw td.extension().failure(NO_IR_TYPE, javaType.getSimpleName());
    }
    return primitive;
  }
}
