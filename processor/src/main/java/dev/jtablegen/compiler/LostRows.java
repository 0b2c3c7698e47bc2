package dev.jtablegen.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.jtablegen.Defs;
import dev.jtablegen.Table;
import dev.jtablegen.compiler.classes.ClassNames;
import dev.jtablegen.diagnostics.Diagnostic;
import dev.jtablegen.diagnostics.Diagnostics;
import dev.jtablegen.diagnostics.Location;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Finds instances of a Java class that its table lacks.
 *
 * <p>An evaluation never loads a type that was forgotten, so this reads the declarations of the
 * workspace's sources, and runs none of them. A static field that is not private and makes an
 * instance must be a def of this set of records, or of another set that has a table of its own.
 */
final class LostRows {
  private static final Pattern SUBTYPE =
      Pattern.compile("\\b(?:record|interface)\\s+(\\p{javaJavaIdentifierPart}+)");

  private final String rowClass;
  private final Subject subject;
  private final JavaSource evaluated;
  private final Program program;
  private final Elements elements;
  private final Trees trees;
  private final Map<TypeElement, Mentions> types = new LinkedHashMap<>();

  private LostRows(String rowClass, JavaSource evaluated, Program program, JavacTask task) {
    this.program = program;
    this.rowClass = rowClass;
    this.subject = evaluated.subject();
    this.evaluated = evaluated;
    this.elements = task.getElements();
    this.trees = Trees.instance(task);
  }

  static void check(Class<?> rows, Location table, JavaSource evaluated, Diagnostics diagnostics)
      throws IOException {
    String name = rows.getCanonicalName();
    // An enum has no instances but its constants, and nothing else can name a local class.
    if (rows.isEnum() || name == null) {
      return;
    }
    Program program = new Program(evaluated.program().workspace());
    Javac.quietly(
            program,
            filesAbout(rows, evaluated),
            task -> new LostRows(name, evaluated, program, task).read(task).errors(table))
        .forEach(diagnostics::report);
  }

  /** Most of a large project never names the class or a subtype, and is not parsed. */
  private static Map<String, JavaFile> filesAbout(Class<?> rows, JavaSource evaluated)
      throws IOException {
    Map<String, JavaFile> all = new TreeMap<>();
    evaluated.program().workspace().sources().forEach(file -> all.put(file.name(), file));
    Map<String, JavaFile> chosen = new LinkedHashMap<>();
    evaluated.sourceFiles().forEach(file -> chosen.put(file.name(), file));
    Set<String> names = new HashSet<>(Set.of(rows.getSimpleName()));
    int known;
    do {
      known = names.size();
      for (JavaFile file : all.values()) {
        String code = file.codeIfReadable();
        boolean namesRows = names.stream().anyMatch(code::contains);
        if (namesRows || code.contains("Description")) {
          chosen.putIfAbsent(file.name(), file);
        }
        if (namesRows && rows.isInterface()) {
          SUBTYPE.matcher(code).results().forEach(subtype -> names.add(subtype.group(1)));
        }
      }
    } while (names.size() > known);
    return chosen;
  }

  private LostRows read(JavacTask task) throws IOException {
    Iterable<? extends CompilationUnitTree> units = task.parse();
    // The first question about an element makes javac enter the declarations.
    elements.getTypeElement(rowClass);
    for (CompilationUnitTree unit : units) {
      unit.getTypeDecls()
          .forEach(tree -> add(trees.getElement(new TreePath(new TreePath(unit), tree))));
    }
    return this;
  }

  private void add(@Nullable Element element) {
    if (element instanceof TypeElement type && trees.getTree(type) != null) {
      types.put(type, Mentions.in(trees.getTree(type)));
      type.getEnclosedElements().forEach(this::add);
    }
  }

  private List<Diagnostic> errors(Location table) {
    List<Diagnostic> errors = new ArrayList<>();
    boolean isSplit = false;
    for (TypeElement holder : types.keySet()) {
      boolean hasDefs = holder.getAnnotation(Defs.class) != null;
      for (VariableElement field : ElementFilter.fieldsIn(holder.getEnclosedElements())) {
        if (!makesRows(field)) {
          continue;
        }
        if (hasDefs || field.getKind() == ElementKind.ENUM_CONSTANT) {
          if (!isSplit && !hasJoined(holder) && !hasOwnTable(holder)) {
            isSplit = true;
            errors.add(
                CompilerProblem.SPLIT_TABLE
                    .at(table, holder.getSimpleName())
                    .withNote(placeOf(field), "this would be no row"));
            break;
          }
        } else if (!isAnonymousDef(field)) {
          errors.add(
              CompilerProblem.MISSING_DEFS.at(
                  placeOf(field),
                  ClassNames.withoutPackage(rowClass),
                  field.getSimpleName(),
                  holder.getSimpleName()));
          break;
        }
      }
    }
    return errors;
  }

  private boolean makesRows(VariableElement field) {
    if (field.getKind() == ElementKind.ENUM_CONSTANT) {
      return Subject.derivesFrom(field.asType(), rowClass);
    }
    Set<Modifier> modifiers = field.getModifiers();
    return modifiers.contains(Modifier.STATIC)
        && !modifiers.contains(Modifier.PRIVATE)
        && holdsRows(field.asType())
        && trees.getTree(field) instanceof VariableTree tree
        && (tree.getInitializer() == null
            ? modifiers.contains(Modifier.FINAL)
            : Mentions.in(tree.getInitializer()).makesObjects());
  }

  /** Also in an array, a collection or a map. */
  private boolean holdsRows(TypeMirror type) {
    if (type instanceof ArrayType array) {
      return holdsRows(array.getComponentType());
    }
    if (type instanceof WildcardType wildcard) {
      return wildcard.getExtendsBound() != null && holdsRows(wildcard.getExtendsBound());
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    DeclaredType declared = (DeclaredType) type;
    if (Subject.derivesFrom(type, "java.lang.Iterable")
        || Subject.derivesFrom(type, "java.util.Map")) {
      return declared.getTypeArguments().stream().anyMatch(this::holdsRows);
    }
    return declared.asElement().getKind() != ElementKind.ENUM
        && Subject.derivesFrom(type, rowClass);
  }

  private boolean hasJoined(TypeElement type) {
    return evaluated.annotatedTypes().contains(binaryName(type));
  }

  /** Whether {@code td.defOf} is given it, or a def of this set refers to it. */
  private boolean isAnonymousDef(VariableElement field) {
    String name = field.getSimpleName().toString();
    return types.entrySet().stream()
        .anyMatch(
            type ->
                type.getValue().givenToDefOf().contains(name)
                    || (hasJoined(type.getKey())
                        && type.getKey().getAnnotation(Defs.class) != null
                        && type.getValue().names().contains(name)));
  }

  /** Whether it belongs to another set of records, and that has a table. */
  private boolean hasOwnTable(TypeElement holder) {
    Optional<TypeElement> around = Subject.descriptionAround(holder);
    List<TypeElement> tables =
        types.keySet().stream().filter(type -> isTableOfRows(type) && !hasJoined(type)).toList();
    if (tables.stream().anyMatch(table -> isBeside(table, holder))) {
      return true;
    }
    // The tables of a package's set are meant for all the package's types.
    if (around.isEmpty()
        && subject.packageName().equals(ClassNames.packageOf(binaryName(holder)))
        && types.keySet().stream()
            .anyMatch(type -> isSubject(type) && Subject.descriptionAround(type).isEmpty())) {
      return false;
    }
    return types.keySet().stream()
        .filter(type -> !isSubject(type))
        .filter(type -> Subject.descriptionAround(type).equals(Optional.of(type)))
        .filter(description -> takes(description, holder))
        .anyMatch(
            description ->
                mentionsOf(description).callsTable()
                    || tables.stream().anyMatch(table -> takes(description, table)));
  }

  private boolean isTableOfRows(TypeElement type) {
    Table table = type.getAnnotation(Table.class);
    return table != null
        && (!table.from().isEmpty()
            || type.getQualifiedName().contentEquals(rowClass)
            || mentionsOf(type).classLiterals().contains(ClassNames.withoutPackage(rowClass)));
  }

  private boolean isBeside(TypeElement one, TypeElement other) {
    return Subject.descriptionAround(one).equals(Subject.descriptionAround(other))
        && elements.getPackageOf(one).equals(elements.getPackageOf(other));
  }

  /** Whether a type is nested in a description, or in a type whose class that names. */
  private boolean takes(TypeElement description, @Nullable Element element) {
    return element instanceof TypeElement type
        && (type.equals(description)
            || mentionsOf(description).classLiterals().contains(type.getSimpleName().toString())
            || takes(description, type.getEnclosingElement()));
  }

  private Mentions mentionsOf(TypeElement type) {
    return Objects.requireNonNull(types.get(type));
  }

  private boolean isSubject(TypeElement type) {
    return subject.classes().containsKey(binaryName(type));
  }

  private String binaryName(TypeElement type) {
    return elements.getBinaryName(type).toString();
  }

  private Location placeOf(VariableElement field) {
    TreePath path = trees.getPath(field);
    ParsedFile file = new ParsedFile(path.getCompilationUnit(), trees.getSourcePositions());
    return program
        .sourceNamed(file.unit().getSourceFile().getName())
        .text()
        .at(file.caret(path.getLeaf()));
  }
}
