package dev.jtablegen.generate.intrinsics;

import static dev.jtablegen.emit.java.JavaClasses.listOf;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.emit.java.PackedData;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.IrType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** Builds the loader of each intrinsic's {@code Info}. Equal parts are stored and made once. */
@SuppressWarnings("EnumOrdinal") // The generated enums are made from ours, in their order.
final class JavaFacts {
  /** A type without its def; {@code element} is a number in {@link #types}, or -1. */
  private record PlainType(IrType.Kind kind, String name, int overload, int number, int element) {}

  private final GeneratedType holder;
  private final JavaFactTypes names;
  private final PackedData data;
  private final Numbering<PlainType> types = new Numbering<>();
  private final Numbering<List<Integer>> typeLists = new Numbering<>();
  private final Numbering<List<ArgumentAttribute>> attributeLists = new Numbering<>();
  private final Numbering<Integer> flagSets = new Numbering<>();

  JavaFacts(GeneratedType holder, JavaFactTypes names) {
    this.holder = holder;
    this.names = names;
    this.data = holder.data;
  }

  static String builtinsClass(Frontend frontend) {
    return frontend.title() + "Builtins";
  }

  void fill(List<Intrinsic> intrinsics) {
    holder.field(ArrayTypeName.of(names.info), "INFOS", "infos()");
    // This numbers the parts that the other loaders store.
    infoLoader(intrinsics);
    typeLoader();
    attributeLoader();
    flagLoader();
    memoryLoader();
    byId();
  }

  private void infoLoader(List<Intrinsic> all) {
    MethodSpec.Builder load =
        holder
            .staticMethod(ArrayTypeName.of(names.info), "infos")
            .addCode(column("ids", all, Intrinsic::id))
            .addCode(column("results", all, i -> typeList(i.signature().results(), 0)))
            .addCode(column("parameters", all, i -> parameterList(i.signature())))
            .addCode(column("varArgs", all, i -> i.signature().isVarArg() ? 1 : 0))
            .addCode(column("effects", all, i -> i.properties().memory()))
            .addCode(column("flags", all, i -> flagSets.numberOf(i.properties().flags())))
            .addCode(
                column("arguments", all, i -> attributeLists.numberOf(i.properties().arguments())));
    for (Frontend frontend : Frontend.values()) {
      load.addStatement(
          "$1T[] $2L = byId($3T.IDS, $3T.NAMES)",
          String.class,
          JavaNames.lowerCamel(frontend.title()),
          holder.name.peerClass(builtinsClass(frontend)));
    }
    load.addCode(
        """
        var typeLists = typeLists();
        var attributeLists = attributeLists();
        var flagSets = flagSets();
        var memories = memories();
        $1T[] infos = new $1T[ID_LIMIT];
        for (int i = 0; i < ids.length; i++) {
          int id = ids[i];
          infos[id] = new $1T(id, name(id), typeLists.get(results[i]), typeLists.get(parameters[i]),
              varArgs[i] != 0, memories[effects[i]], flagSets.get(flags[i]),
              attributeLists.get(arguments[i]), clang[id], ms[id]);
        }
        return infos;
        """,
        names.info);
  }

  private int parameterList(IntrinsicSignature signature) {
    int overloads = (int) signature.results().stream().filter(IrType::isAny).count();
    return typeList(signature.parameters(), overloads);
  }

  private int typeList(List<IrType> list, int firstOverload) {
    List<Integer> numbers = new ArrayList<>();
    int overload = firstOverload;
    for (IrType type : list) {
      numbers.add(typeNumber(type, type.isAny() ? overload++ : type.matched()));
    }
    return typeLists.numberOf(numbers);
  }

  private int typeNumber(IrType type, int overload) {
    IrType element = type.element();
    int inner = element == null ? -1 : typeNumber(element, element.matched());
    return types.numberOf(new PlainType(type.kind(), type.name(), overload, type.number(), inner));
  }

  private void typeLoader() {
    List<PlainType> all = types.all();
    List<List<Integer>> lists = typeLists.all();
    holder
        .staticMethod(listOf(listOf(names.type)), "typeLists")
        .addCode(
            "$T[] names = $L;\n",
            String.class,
            data.strings(all.stream().map(PlainType::name).toList()))
        .addCode(column("kinds", all, type -> type.kind().ordinal()))
        .addCode(column("overloads", all, PlainType::overload))
        .addCode(column("numbers", all, PlainType::number))
        .addCode(column("elements", all, PlainType::element))
        .addCode(column("members", lists.stream().flatMap(List::stream).toList(), number -> number))
        .addCode(
            """
            $1T[] types = new $1T[names.length];
            for (int i = 0; i < types.length; i++) {
              $1T element = elements[i] < 0 ? null : types[elements[i]];
              types[i] = new $1T($2T.values()[kinds[i]], names[i], overloads[i], numbers[i], element);
            }
            var all = new $3T<$1T>();
            for (int member : members) {
              all.add(types[member]);
            }
            return $4L;
            """,
            names.type,
            names.typeKind,
            ArrayList.class,
            data.slices("all", lists.stream().mapToInt(List::size).toArray()));
  }

  private void attributeLoader() {
    List<List<ArgumentAttribute>> lists = attributeLists.all();
    List<ArgumentAttribute> all = lists.stream().flatMap(List::stream).toList();
    holder
        .staticMethod(listOf(listOf(names.attribute)), "attributeLists")
        .addCode(column("parameters", all, attribute -> attribute.position() - 1))
        .addCode(column("kinds", all, attribute -> attribute.kind().ordinal()))
        .addCode(
            """
            long[] values = $4L;
            long[] ends = $5L;
            var all = new $3T<$1T>();
            for (int i = 0; i < kinds.length; i++) {
              all.add(new $1T(parameters[i], $2T.values()[kinds[i]], values[i], ends[i]));
            }
            return $6L;
            """,
            names.attribute,
            names.attributeKind,
            ArrayList.class,
            data.longs(all.stream().mapToLong(ArgumentAttribute::value).toArray()),
            data.longs(all.stream().mapToLong(ArgumentAttribute::end).toArray()),
            data.slices("all", lists.stream().mapToInt(List::size).toArray()));
  }

  private void flagLoader() {
    TypeName set = ParameterizedTypeName.get(ClassName.get(Set.class), names.functionAttribute);
    holder
        .staticMethod(listOf(set), "flagSets")
        .addCode(column("masks", flagSets.all(), mask -> mask))
        .addCode(
            """
            var sets = new $3T<$2T>();
            for (int mask : masks) {
              $2T set = $4T.noneOf($1T.class);
              for ($1T attribute : $1T.values()) {
                if ((mask >> attribute.ordinal() & 1) != 0) {
                  set.add(attribute);
                }
              }
              sets.add($5T.unmodifiableSet(set));
            }
            return sets;
            """,
            names.functionAttribute,
            set,
            ArrayList.class,
            EnumSet.class,
            Collections.class);
  }

  private void memoryLoader() {
    holder
        .staticMethod(ArrayTypeName.of(names.memory), "memories")
        .addCode(
            """
            $2T[] access = $2T.values();
            $1T[] memories = new $1T[256];
            for (int i = 0; i < memories.length; i++) {
              memories[i] = new $1T(access[i & 3], access[i >> 2 & 3], access[i >> 4 & 3], access[i >> 6]);
            }
            return memories;
            """,
            names.memory,
            names.access);
  }

  private void byId() {
    holder
        .staticMethod(TypeName.get(String[].class), "byId")
        .addParameter(int[].class, "ids")
        .addParameter(String[].class, "names")
        .addCode(
            """
            $1T[] byId = new $1T[ID_LIMIT];
            $2T.fill(byId, "");
            for (int i = 0; i < ids.length; i++) {
              byId[ids[i]] = names[i];
            }
            return byId;
            """,
            String.class,
            Arrays.class);
  }

  private <T> CodeBlock column(String name, List<T> items, ToIntFunction<T> value) {
    return CodeBlock.of(
        "int[] $L = $L;\n", name, data.ints(items.stream().mapToInt(value).toArray()));
  }
}
