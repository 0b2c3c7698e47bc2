package dev.jtablegen;

import dev.jtablegen.annotated.AnnotatedTypes;
import dev.jtablegen.diagnostics.Location;
import dev.jtablegen.host.CallSite;
import dev.jtablegen.model.RecordSet;
import dev.jtablegen.model.Value;
import dev.jtablegen.scoping.Locals;
import dev.jtablegen.syntax.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Where a description makes its statements. One object serves the whole description: a statement
 * made inside the lambda of a {@code let}, loop or multiclass belongs to it.
 *
 * <p>A statement takes effect at the next statement, the next read or the end of its lambda, and
 * cannot be changed after that. Mistakes are collected, each with the position of its call.
 */
public final class Scope {
  private final Blocks blocks;
  private final Statements statements;
  private final Extension extension;
  private final Set<Class<?>> included = new HashSet<>();
  private final Map<Class<?>, List<String>> replaced = new HashMap<>();

  Scope(Blocks blocks) {
    this.blocks = blocks;
    this.statements = new Statements(blocks);
    this.extension = new Extension(blocks);
  }

  /** {@code include "file"}. */
  public void include(String file) {
    Location at = CallSite.argument(blocks.begin(), 0);
    extension.include(Require.nonNull(file, "the file"), at);
  }

  /**
   * Runs another description here, after its macros and those of its imports that are not included
   * yet.
   */
  public void include(Description description) {
    Location call = blocks.begin();
    Class<?> type = Require.nonNull(description, "the description").getClass();
    included.add(type);
    TableGen settings = type.getAnnotation(TableGen.class);
    if (settings != null) {
      blocks.dslRun.reader.define(List.of(settings.macros()));
      for (Import file : settings.imports()) {
        extension.includeOnce(file.value(), call);
      }
    }
    ConvertedFrom origin = type.getAnnotation(ConvertedFrom.class);
    if (origin != null && !origin.checksum().isEmpty()) {
      blocks.dslRun.reader.warnIfChanged(origin.file(), origin.checksum(), type.getSimpleName());
    }
    description.describe(this);
    blocks.flush();
    List<Class<?>> nested = AnnotatedTypes.within(List.of(type));
    if (!nested.isEmpty()) {
      annotatedTypes().define(nested);
      blocks.flush();
    }
  }

  /**
   * Defines what annotated types, and the types nested in them, stand for. A type that is already
   * included is passed over.
   */
  public void include(Class<?>... types) {
    Location call = blocks.begin();
    annotatedTypes().include(List.of(Require.nonNull(types, "the type")), call);
  }

  /** The class that a {@link RecordClass} stands for, which is defined here if it is not yet. */
  public RecClass classOf(Class<?> type) {
    return annotatedTypes().classOf(Require.nonNull(type, "the type"));
  }

  /** The def that a constant of {@link Defs} stands for, once that type is included. */
  public Rec defOf(Record constant) {
    return annotatedTypes().defOf(Require.nonNull(constant, "the constant"));
  }

  /** The def that an enum constant stands for. Its enum is defined here if it is not yet. */
  public Rec defOf(Enum<?> constant) {
    return annotatedTypes().defOf(Require.nonNull(constant, "the constant"));
  }

  /**
   * Has {@code description} stand in for {@code file} in the {@code .td} files that are included
   * from now on, the first time that one includes it. It runs while they are read, as the lambda of
   * a loop does, so it cannot {@link #read} a value. It is an error if no file includes it.
   */
  public void replaceInclude(String file, Description description) {
    Location call = blocks.begin();
    Require.nonNull(description, "the description");
    extension.replace(
        Require.nonNull(file, "the file"),
        call,
        () -> blocks.nest(Blocks.Kind.DEFERRED, () -> standIn(file, description)));
  }

  /** Guards a file that is included again, perhaps as {@code a.td} and then {@code ../b/a.td}. */
  private void standIn(String file, Description description) {
    String name = "/" + file.replaceFirst("^(\\.\\.?/)+", "");
    List<String> earlier =
        replaced.computeIfAbsent(description.getClass(), type -> new ArrayList<>());
    boolean isRepeat =
        earlier.isEmpty()
            ? included.contains(description.getClass())
            : earlier.stream().anyMatch(other -> other.endsWith(name) || name.endsWith(other));
    earlier.add(name);
    if (!isRepeat) {
      include(description);
    }
  }

  /** Includes a description unless one of its class already was, as an include guard would. */
  public void includeOnce(Description description) {
    if (!included.contains(Require.nonNull(description, "the description").getClass())) {
      include(description);
    }
  }

  /**
   * <code>class Name&lt;int a_&gt; { int a = a_; }</code>: a class with a parameter for each of
   * these fields.
   */
  public ClassBuilder recordClass(String name, Field<?>... fields) {
    return new ClassBuilder(blocks, Require.nonNull(name, "the name"), fields);
  }

  /** As {@link #recordClass(String, Field...)}, for a class that has a constant. */
  public ClassBuilder recordClass(RecClass recordClass, Field<?>... fields) {
    return recordClass(Require.nonNull(recordClass, "the class").name(), fields);
  }

  /** <code>class Name&lt;parameters&gt; : parents { body }</code>, in full. */
  public RecClass recordClass(String name, Consumer<ClassBody> body) {
    return recordClass(Declarations.recordClass(name), body);
  }

  /** As {@link #recordClass(String, Consumer)}, for a class that has a constant. */
  public RecClass recordClass(RecClass recordClass, Consumer<ClassBody> body) {
    statements.recordClass(Require.nonNull(recordClass, "the class").name(), body);
    return recordClass;
  }

  /** {@code def name : A, B<1>;}. */
  public DefBuilder def(String name, Parent... parents) {
    return namedDef(Require.nonNull(name, "the name"), parents);
  }

  /** {@code def name : A, B<1>;}, for a def that has a constant. */
  public DefBuilder def(Def def, Parent... parents) {
    return namedDef(Require.nonNull(def, "the def").name(), parents);
  }

  /** {@code def a # b : A, B<1>;}, with a computed name. */
  public DefBuilder def(Str name, Parent... parents) {
    return namedDef(Require.nonNull(name, "the name"), parents);
  }

  /** {@code def : A, B<1>;}: an anonymous def. */
  public DefBuilder def(Parent... parents) {
    return new DefBuilder(blocks, blocks.begin(), null, parents);
  }

  /**
   * <code>multiclass Name&lt;parameters&gt; : parents { statements }</code>. The lambda runs once,
   * and each {@link #defm} evaluates its statements.
   */
  public Multiclass multiclass(String name, Consumer<Header> body) {
    return multiclass(Declarations.multiclass(name), body);
  }

  /** As {@link #multiclass(String, Consumer)}, for a multiclass that has a constant. */
  public Multiclass multiclass(Multiclass multiclass, Consumer<Header> body) {
    statements.multiclass(Require.nonNull(multiclass, "the multiclass").name(), body);
    return multiclass;
  }

  /** {@code defm name : M<1>, C;}: multiclasses, then any classes for all their defs. */
  public void defm(String name, Parent... parents) {
    statements.defm(Require.nonNull(name, "the name"), parents);
  }

  /** {@code defm a # b : M<1>, C;}, with a computed name. */
  public void defm(Str name, Parent... parents) {
    statements.defm(Require.nonNull(name, "the name"), parents);
  }

  /** {@code defm : M<1>, C;}. */
  public void defm(Parent... parents) {
    statements.defm(null, parents);
  }

  /** <code>let field = value in { statements }</code>. An inner let replaces an outer one. */
  public void let(Assignable field, Object value, Runnable body) {
    Location call = blocks.begin();
    statements.let(call, List.of(Setting.of(field, value, call, 1)), body, true);
  }

  /** {@code let a = 1, b = 2 in}, written {@code let(A.is(1), B.is(2)).in(() -> ...)}. */
  public LetBuilder let(Setting... settings) {
    Location call = blocks.begin();
    List<Setting> all = new ArrayList<>();
    for (Setting setting : Require.nonNull(settings, "the setting")) {
      all.add(Require.nonNull(setting, "the setting"));
    }
    return new LetBuilder(blocks, statements, call, all);
  }

  /**
   * <code>foreach x = list in { statements }</code>. The lambda runs once, on a variable that
   * stands for every element. Where Java already has the values, a Java loop is simpler.
   */
  public <E extends Expr> void foreach(ListExpr<E, ?> list, Consumer<E> body) {
    statements.loop(null, list, Require.nonNull(list, "the list").element, body);
  }

  /** As {@link #foreach(ListExpr, Consumer)}, with the name of the variable. */
  public <E extends Expr> void foreach(String variable, ListExpr<E, ?> list, Consumer<E> body) {
    statements.loop(variable, list, Require.nonNull(list, "the list").element, body);
  }

  /** <code>foreach i = 0...7 in { statements }</code>. */
  public void foreach(Span numbers, Consumer<Int> body) {
    statements.loop(null, numbers, ExprType.INT, body);
  }

  /** As {@link #foreach(Span, Consumer)}, with the name of the variable. */
  public void foreach(String variable, Span numbers, Consumer<Int> body) {
    statements.loop(variable, numbers, ExprType.INT, body);
  }

  /** <code>if condition then { statements }</code>. The lambda always runs, to build them. */
  public WhenBuilder when(Num condition, Runnable body) {
    return new WhenBuilder(blocks, condition, body);
  }

  /** <code>defset list&lt;Class&gt; name = { statements }</code>: the defs that they make. */
  public RecList defset(String name, TdType<Rec> type, Runnable body) {
    defset(Declarations.recList(type, name), body);
    return new RecList(new Nodes.Global(name));
  }

  /** As {@link #defset(String, TdType, Runnable)}, for a set that has a constant. */
  public void defset(RecListField set, Runnable body) {
    statements.defset(Require.nonNull(set, "the set").name(), set.type(), body);
  }

  /** {@code defvar name = value;}, which evaluates it here, and not again at each use. */
  public <T extends Expr> T defvar(String name, Typed<T> value) {
    return ExprType.of(value).wrap(statements.variable(name, value));
  }

  /** {@code defvar name = value;}, for a variable that has a constant. */
  public void defvar(Field<?> variable, Object value) {
    statements.variable(Require.nonNull(variable, "the variable").name(), value);
  }

  /** {@code deftype name = type;}. Within Java, a variable names a type as well. */
  public <T extends Expr> TdType<T> deftype(String name, TdType<T> type) {
    Location at = CallSite.argument(blocks.begin(), 0);
    Require.nonNull(type, "the type");
    blocks.add(
        at,
        Require.nonNull(name, "the name"),
        () ->
            new Statement.Deftype(at, Locals.declare(name, "type", at).text(), type.toSyntax(at)));
    return new TdType<>(type.sort(), TdType.syntaxNamed(name));
  }

  /** {@code assert condition, message;}. */
  public void check(Num condition, Object message) {
    Location call = blocks.begin();
    blocks.add(call, "", () -> Statements.check(condition, message, call, blocks.locals));
  }

  /** {@code dump message;}, which shows a string or a def as a note. */
  public void dump(Object message) {
    Location call = blocks.begin();
    Passed shown = Passed.of(message, call, 0);
    blocks.add(call, "", () -> new Statement.Dump(call, shown.toSyntax(blocks.locals)));
  }

  /**
   * <code>def Name : GenericTable { let FilterClass = "Class"; }</code>: a lookup table with a row
   * for each def of a class, also those defined later.
   */
  public TableBuilder table(String name, RecClass rows) {
    annotatedTypes().noteTable(Require.nonNull(rows, "the class").name(), CallSite.here());
    return new TableBuilder(this, name, TableRows.ofClass(rows));
  }

  /** A lookup table with a row for each def of a list, which is evaluated here. */
  public TableBuilder table(String name, RecList rows) {
    Require.nonNull(rows, "the list");
    for (String listed : blocks.dslRun.listedClasses) {
      annotatedTypes().noteTable(listed, CallSite.here());
    }
    return new TableBuilder(this, name, TableRows.ofList(blocks, rows));
  }

  /**
   * <code>def Name : GenericEnum { let FilterClass = "Class"; }</code>: an enum with a constant for
   * each def of a class. A later table's column of that class holds this enum.
   */
  public EnumBuilder enumeration(String name, RecClass constants) {
    return new EnumBuilder(this, name, Require.nonNull(constants, "the class"));
  }

  /** Evaluates a number here. If that fails, the description goes no further. */
  public long read(Num number) {
    return Reads.read(blocks, number, Reads::number);
  }

  /** Evaluates a truth value here. */
  public boolean read(Bit truth) {
    return Reads.read(blocks, truth, Reads::number) != 0;
  }

  /** Evaluates a string here. */
  public String read(Str string) {
    return Reads.read(blocks, string, Reads::text);
  }

  /** Finds out here which def an expression means. */
  public Def read(Rec def) {
    return Reads.read(blocks, def, Reads::def);
  }

  /** Evaluates a list of numbers here. */
  public List<Long> readNumbers(ListExpr<? extends Num, ?> numbers) {
    return Reads.readList(blocks, numbers, Reads::number);
  }

  /** Evaluates a list of strings here. */
  public List<String> readStrings(StrList strings) {
    return Reads.readList(blocks, strings, Reads::text);
  }

  /** Evaluates a list of defs here. */
  public List<Def> readDefs(RecList defs) {
    return Reads.readList(blocks, defs, Reads::def);
  }

  /** Evaluates an expression of any type here, such as a dag. */
  public Value readValue(Expr expression) {
    return Reads.read(blocks, expression, (value, at) -> value);
  }

  /** A view of everything that is defined so far. */
  public RecordSet records() {
    if (!blocks.dslRun.isInLambda()) {
      blocks.flush();
    }
    return blocks.evaluator.records();
  }

  /** The means to write a vocabulary of your own, with builders and errors like these. */
  public Extension extension() {
    return extension;
  }

  private AnnotatedTypes annotatedTypes() {
    return blocks.dslRun.annotatedTypes(this);
  }

  private DefBuilder namedDef(Object name, Parent[] parents) {
    Location call = blocks.begin();
    return new DefBuilder(blocks, call, Passed.of(name, call, 0), parents);
  }
}
