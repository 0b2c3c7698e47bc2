package dev.jtablegen.target;

import static dev.jtablegen.Td.def;
import static dev.jtablegen.Td.recordClass;
import static dev.jtablegen.Td.string;

import dev.jtablegen.Expr;
import dev.jtablegen.Parent;
import dev.jtablegen.Pending;
import dev.jtablegen.RecClass;
import dev.jtablegen.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** An intrinsic that is being declared, and afterwards the value that refers to it. */
public final class Intrinsic implements Operation {
  /** Stands for the result where the index of a parameter is asked for. */
  public static final int RESULT = -1;

  private final Scope td;
  private final String prefix;
  private final String name;
  private final Pending pending;
  private final List<Expr> results = new ArrayList<>();
  private final List<Expr> parameters = new ArrayList<>();
  private final List<Expr> properties = new ArrayList<>();
  private final List<Parent> builtins = new ArrayList<>();
  private final List<Parent> rows = new ArrayList<>();
  private boolean hasDefaultAttributes;

  Intrinsic(Scope td, String prefix, String name) {
    this.td = td;
    this.prefix = prefix;
    this.name = prefix.isEmpty() ? name : prefix + "." + name;
    this.pending = td.extension().pending("intrinsic '" + name() + "'", this::define);
  }

  /** The whole name, such as {@code llvm.warp.image.load.2d}. */
  public String name() {
    return "llvm." + name;
  }

  /** Adds results. */
  public Intrinsic returns(IrType... types) {
    return pending.change(this, () -> List.of(types).forEach(type -> results.add(type.toIrType())));
  }

  /** Adds parameters. */
  public Intrinsic takes(IrType... types) {
    return pending.change(
        this, () -> List.of(types).forEach(type -> parameters.add(type.toIrType())));
  }

  /** Adds {@code count} parameters of one type. */
  public Intrinsic takes(int count, IrType type) {
    return takes(Collections.nCopies(count, type).toArray(IrType[]::new));
  }

  /** Adds properties of the whole call. */
  public Intrinsic with(IntrinsicProperty... more) {
    return pending.change(
        this, () -> List.of(more).forEach(property -> properties.add(def(property.defName))));
  }

  /** {@code DefaultAttrsIntrinsic}: it returns, and does not call back, synchronise or free. */
  public Intrinsic withDefaultAttributes() {
    return pending.change(this, () -> hasDefaultAttributes = true);
  }

  /** Adds properties of a parameter, counted from 0, or of the {@link #RESULT}. */
  public Intrinsic argument(int index, ArgumentProperty... more) {
    List.of(more).forEach(property -> attribute(property.className, position(index)));
    return this;
  }

  /** {@code Align<index, bytes>}. */
  public Intrinsic aligned(int index, long bytes) {
    return attribute("Align", position(index), bytes);
  }

  /** {@code Dereferenceable<index, bytes>}. */
  public Intrinsic dereferenceable(int index, long bytes) {
    return attribute("Dereferenceable", position(index), bytes);
  }

  /** {@code Range<index, from, until>}, which excludes {@code until}. */
  public Intrinsic range(int index, long from, long until) {
    return attribute("Range", position(index), from, until);
  }

  /** {@code ClangBuiltin<builtin>}. */
  public Intrinsic clangBuiltin(String builtin) {
    return pending.change(this, () -> builtins.add(recordClass("ClangBuiltin").of(builtin)));
  }

  /** {@code MSBuiltin<builtin>}. */
  public Intrinsic msBuiltin(String builtin) {
    return pending.change(this, () -> builtins.add(recordClass("MSBuiltin").of(builtin)));
  }

  /** {@code def : RowClass<this, more...>}: adds a row to the tables over that class. */
  public Intrinsic row(RecClass rowClass, Object... more) {
    List<Object> arguments = new ArrayList<>(List.of(toExpr()));
    Collections.addAll(arguments, more);
    return pending.change(this, () -> rows.add(rowClass.of(arguments.toArray())));
  }

  @Override
  public Expr toExpr() {
    return def(defName());
  }

  private String defName() {
    return "int_" + name.replace('.', '_');
  }

  private Intrinsic attribute(String className, Object... arguments) {
    return pending.change(this, () -> properties.add(recordClass(className).of(arguments)));
  }

  private static Expr position(int index) {
    return index == RESULT ? def("RetIndex") : recordClass("ArgIndex").of(index);
  }

  private void define() {
    // LLVM derives the name from the def's, unless an underscore has to stay one.
    String spelt = name.contains("_") ? name() : "";
    RecClass base = recordClass(hasDefaultAttributes ? "DefaultAttrsIntrinsic" : "Intrinsic");
    List<Parent> parents = new ArrayList<>(builtins);
    parents.add(base.of(results, parameters, properties, spelt));
    td.def(defName(), parents.toArray(Parent[]::new)).let(string("TargetPrefix"), prefix);
    rows.forEach(td::def);
  }
}
