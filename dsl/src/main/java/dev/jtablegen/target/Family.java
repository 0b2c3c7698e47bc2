package dev.jtablegen.target;

import dev.jtablegen.Pending;
import dev.jtablegen.Scope;
import dev.jtablegen.diagnostics.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Intrinsics by the product of some lists, less the combinations that a filter rejects. */
public final class Family {
  /** One combination of values. */
  public final class Member {
    private final int[] choices;

    private Member(int[] choices) {
      this.choices = choices.clone();
    }

    /** Its value on one of the family's axes. */
    public <T> T get(Axis<T> axis) {
      int position = axes.indexOf(axis);
      if (position < 0) {
        throw td.extension().failure(TargetProblem.UNKNOWN_AXIS, pattern, axis.name());
      }
      return axis.values().get(choices[position]);
    }

    /** Its name, without {@code llvm.} and the target prefix. */
    public String name() {
      List<String> parts = new ArrayList<>();
      for (String template : pattern.split("\\.", -1)) {
        String part = template;
        for (Axis<?> axis : axes) {
          part = part.replace(placeholder(axis), spell(axis));
        }
        if (!part.isEmpty()) {
          parts.add(part);
        }
      }
      return String.join(".", parts);
    }

    private <T> String spell(Axis<T> axis) {
      return axis.spelling().apply(get(axis));
    }
  }

  private final Scope td;
  private final IntrinsicGroup group;
  private final String pattern;
  private final List<Axis<?>> axes;
  private final Pending pending;
  private Predicate<Member> filter = member -> true;
  private boolean isDeclared;

  Family(Scope td, IntrinsicGroup group, String pattern, List<Axis<?>> axes) {
    this.td = td;
    this.group = group;
    this.pattern = pattern;
    this.axes = axes;
    this.pending = td.extension().pending("family '" + pattern + "'", this::checkDeclared);
    checkPattern(pending.location());
  }

  /** Keeps only the combinations that pass this test, and any given before. */
  public Family where(Predicate<Member> test) {
    return pending.change(this, () -> filter = filter.and(test));
  }

  /** Declares each member, with the last axis varying fastest. This call is required. */
  public List<Intrinsic> declare(BiConsumer<Intrinsic, Member> definition) {
    List<Intrinsic> declared = new ArrayList<>();
    if (pending.mayChange()) {
      isDeclared = true;
      declareFrom(0, new int[axes.size()], definition, declared);
    }
    return List.copyOf(declared);
  }

  private void declareFrom(
      int axis, int[] choices, BiConsumer<Intrinsic, Member> definition, List<Intrinsic> declared) {
    if (axis < axes.size()) {
      for (int choice = 0; choice < axes.get(axis).values().size(); choice++) {
        choices[axis] = choice;
        declareFrom(axis + 1, choices, definition, declared);
      }
      return;
    }
    Member member = new Member(choices);
    if (filter.test(member)) {
      Intrinsic intrinsic = group.declare(member.name());
      definition.accept(intrinsic, member);
      declared.add(intrinsic);
    }
  }

  private void checkPattern(Location call) {
    String rest = pattern;
    for (Axis<?> axis : axes) {
      rest = rest.replace(placeholder(axis), "");
    }
    int open = rest.indexOf('{');
    if (open >= 0) {
      int close = rest.indexOf('}', open);
      String name = rest.substring(open + 1, close < 0 ? rest.length() : close);
      throw TargetProblem.UNKNOWN_AXIS
          .at(call, pattern, name)
          .suggesting(name, axes.stream().map(Axis::name).toList())
          .toException();
    }
  }

  private void checkDeclared() {
    if (!isDeclared) {
      pending.reportUnfinished("declare(...)");
    }
  }

  private static String placeholder(Axis<?> axis) {
    return "{" + axis.name() + "}";
  }
}
