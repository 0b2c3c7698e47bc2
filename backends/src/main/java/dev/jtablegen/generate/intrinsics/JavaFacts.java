package dev.jtablegen.generate.intrinsics;

import static dev.jtablegen.emit.java.JavaClasses.listOf;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.TypeName;
import dev.jtablegen.emit.java.GeneratedMethod;
import dev.jtablegen.emit.java.GeneratedType;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.Numbering;
import dev.jtablegen.llvm.ArgumentAttribute;
import dev.jtablegen.machine.intrinsics.Frontend;
import dev.jtablegen.machine.intrinsics.Intrinsic;
import dev.jtablegen.machine.intrinsics.IntrinsicSignature;
import dev.jtablegen.machine.intrinsics.IrType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** Builds the loader of each intrinsic's {@code Info}. Equal parts are stored and made once. */
@SuppressWarnings("EnumOrdinal") // The generated enums are made from ours, in their order.
final class JavaFacts {
  /** A type without its def; {@code element} is a number in {@link #types}, or -1. */
  private record PlainType(IrType.Kind kind, String name, int overload, int number, int element) {}

  private final GeneratedType type;
  private final JavaFactTypes names;
  private final Numbering<PlainType> types = new Numbering<>();
  private final Numbering<List<Integer>> typeLists = new Numbering<>();
  private final Numbering<List<ArgumentAttribute>> attributeLists = new Numbering<>();
  private final Numbering<Integer> flagSets = new Numbering<>();

  JavaFacts(GeneratedType type, JavaFactTypes names) {
    this.type = type;
    this.names = names;
  }

  static String builtinsClass(Frontend frontend) {
    return frontend.title() + "Builtins";
  }

  void fill(List<Intrinsic> intrinsics) {
    type.field(ArrayTypeName.of(names.named("Info")), "INFOS", "infos()");
    // This numbers the parts that the other loaders store.
    infoLoader(intrinsics);
    typeLoader();
    attributeLoader();
    flagLoader();
    memoryLoader();
    byId();
  }

  private void infoLoader(List<Intrinsic> all) {
    GeneratedMethod load =
        type.staticMethod(ArrayTypeName.of(names.named("Info")), "infos")
            .code(column("ids", all, Intrinsic::id))
            .code(column("results", all, i -> typeList(i.signature().results(), 0)))
            .code(column("parameters", all, i -> parameterList(i.signature())))
            .code(column("varArgs", all, i -> i.signature().isVarArg() ? 1 : 0))
            .code(column("effects", all, i -> i.properties().memory()))
            .code(column("flags", all, i -> flagSets.numberOf(i.properties().flags())))
            .code(
                column("arguments", all, i -> attributeLists.numberOf(i.properties().arguments())));
    for (Frontend frontend : Frontend.values()) {
      load.bind("local", JavaNames.lowerCamel(frontend.title()))
          .bind("Builtins", names.named(builtinsClass(frontend)))
          .code("${String}[] ${local} = byId(${Builtins}.IDS, ${Builtins}.NAMES);");
    }
    load.code(
        """
        var typeLists = typeLists();
        var attributeLists = attributeLists();
        var flagSets = flagSets();
        var memories = memories();
        ${Info}[] infos = new ${Info}[ID_LIMIT];
        for (int i = 0; i < ids.length; i++) {
          int id = ids[i];
          infos[id] = new ${Info}(id, name(id), typeLists.get(results[i]), typeLists.get(parameters[i]),
              varArgs[i] != 0, memories[effects[i]], flagSets.get(flags[i]),
              attributeLists.get(arguments[i]), clang[id], ms[id]);
        }
        return infos;
        """);
  }

  private int parameterList(IntrinsicSignature signature) {
    int overloads = (int) signature.results().stream().filter(IrType::isAny).count();
    return typeList(signature.parameters(), overloads);
  }

  private int typeList(List<IrType> list, int firstOverload) {
    List<Integer> numbers = new ArrayList<>();
    int overload = firstOverload;
    for (IrType each : list) {
      numbers.add(typeNumber(each, each.isAny() ? overload++ : each.matched()));
    }
    return typeLists.numberOf(numbers);
  }

  private int typeNumber(IrType given, int overload) {
    IrType element = given.element();
    int inner = element == null ? -1 : typeNumber(element, element.matched());
    return types.numberOf(
        new PlainType(given.kind(), given.name(), overload, given.number(), inner));
  }

  private void typeLoader() {
    List<PlainType> all = types.all();
    List<List<Integer>> lists = typeLists.all();
    type.staticMethod(listOf(listOf(names.named("Type"))), "typeLists")
        .bind("names", type.data.strings(all.stream().map(PlainType::name).toList()))
        .code("${String}[] names = ${names};")
        .code(column("kinds", all, each -> each.kind().ordinal()))
        .code(column("overloads", all, PlainType::overload))
        .code(column("numbers", all, PlainType::number))
        .code(column("elements", all, PlainType::element))
        .code(column("members", lists.stream().flatMap(List::stream).toList(), number -> number))
        .bind("lists", type.data.slices("all", lists.stream().mapToInt(List::size).toArray()))
        .code(
            """
            ${Type}[] types = new ${Type}[names.length];
            for (int i = 0; i < types.length; i++) {
              ${Type} element = elements[i] < 0 ? null : types[elements[i]];
              types[i] = new ${Type}(${TypeKind}.values()[kinds[i]], names[i], overloads[i], numbers[i], element);
            }
            var all = new ${ArrayList}<${Type}>();
            for (int member : members) {
              all.add(types[member]);
            }
            return ${lists};
            """);
  }

  private void attributeLoader() {
    List<List<ArgumentAttribute>> lists = attributeLists.all();
    List<ArgumentAttribute> all = lists.stream().flatMap(List::stream).toList();
    type.staticMethod(listOf(listOf(names.named("ArgumentAttribute"))), "attributeLists")
        .code(column("parameters", all, attribute -> attribute.position() - 1))
        .code(column("kinds", all, attribute -> attribute.kind().ordinal()))
        .bind("values", type.data.longs(all.stream().mapToLong(ArgumentAttribute::value).toArray()))
        .bind("ends", type.data.longs(all.stream().mapToLong(ArgumentAttribute::end).toArray()))
        .bind("lists", type.data.slices("all", lists.stream().mapToInt(List::size).toArray()))
        .code(
            """
            long[] values = ${values};
            long[] ends = ${ends};
            var all = new ${ArrayList}<${ArgumentAttribute}>();
            for (int i = 0; i < kinds.length; i++) {
              all.add(new ${ArgumentAttribute}(parameters[i], ${AttributeKind}.values()[kinds[i]], values[i], ends[i]));
            }
            return ${lists};
            """);
  }

  private void flagLoader() {
    type.staticMethod(listOf(names.flagSet()), "flagSets")
        .code(column("masks", flagSets.all(), mask -> mask))
        .bind("Flags", names.flagSet())
        .code(
            """
            var sets = new ${ArrayList}<${Flags}>();
            for (int mask : masks) {
              ${Flags} set = ${EnumSet}.noneOf(${FunctionAttribute}.class);
              for (${FunctionAttribute} attribute : ${FunctionAttribute}.values()) {
                if ((mask >> attribute.ordinal() & 1) != 0) {
                  set.add(attribute);
                }
              }
              sets.add(${Collections}.unmodifiableSet(set));
            }
            return sets;
            """);
  }

  private void memoryLoader() {
    type.staticMethod(ArrayTypeName.of(names.named("Memory")), "memories")
        .code(
            """
            ${Access}[] access = ${Access}.values();
            ${Memory}[] memories = new ${Memory}[256];
            for (int i = 0; i < memories.length; i++) {
              memories[i] = new ${Memory}(access[i & 3], access[i >> 2 & 3], access[i >> 4 & 3], access[i >> 6]);
            }
            return memories;
            """);
  }

  private void byId() {
    type.staticMethod(TypeName.get(String[].class), "byId")
        .takes(int[].class, "ids")
        .takes(String[].class, "names")
        .code(
            """
            ${String}[] byId = new ${String}[ID_LIMIT];
            ${Arrays}.fill(byId, "");
            for (int i = 0; i < ids.length; i++) {
              byId[ids[i]] = names[i];
            }
            return byId;
            """);
  }

  private <T> CodeBlock column(String name, List<T> items, ToIntFunction<T> value) {
    return CodeBlock.of(
        "int[] $L = $L;\n", name, type.data.ints(items.stream().mapToInt(value).toArray()));
  }
}
