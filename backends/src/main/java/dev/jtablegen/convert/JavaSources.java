package dev.jtablegen.convert;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.jtablegen.convert.Constants.Constant;
import dev.jtablegen.convert.code.JavaCode;
import dev.jtablegen.convert.code.LineBreaker;
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import dev.jtablegen.td.TdReader;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Assembles the source files. */
final class JavaSources {
  private JavaSources() {}

  /** What the entry point of a root says of it. */
  record Entry(
      Converter.Root root,
      Collection<String> macros,
      Collection<String> suppressedTags,
      boolean hasAllNames) {}

  /** The class for a converted file, which may be an entry point. */
  static String description(
      ConvertedClass unit, List<Constant> constants, Imports imports, @Nullable Entry entry) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(unit.name)
            .addAnnotation(origin(unit, entry))
            .addSuperinterface(ApiType.DESCRIPTION.className());
    if (entry != null) {
      type.addAnnotation(settings(entry)).addModifiers(PUBLIC);
    }
    type.addModifiers(FINAL);
    type.addMethod(
        MethodSpec.methodBuilder("describe")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .addParameter(ApiType.SCOPE.className(), JavaScope.TD)
            .addCode("$L", LineBreaker.of(unit.body))
            .build());
    for (ConvertedClass.Part part : unit.parts) {
      MethodSpec.Builder method =
          MethodSpec.methodBuilder(part.name()).addModifiers(PRIVATE, STATIC);
      if (part.body() instanceof JavaCode.Block block) {
        method.addCode("$L", LineBreaker.of(block));
      } else {
        method
            .returns(ParameterizedTypeName.get(List.class, Object.class))
            .addCode("return $L;\n", LineBreaker.of(part.body()));
      }
      part.parameters().forEach(local -> method.addParameter(local.type, local.name));
      if (unit.nestsParts) {
        type.addType(
            JavaClasses.lazyHolder(JavaNames.upperCamel(part.name()))
                .addMethod(method.build())
                .build());
      } else {
        type.addMethod(method.build());
      }
    }
    addConstants(type, unit.name, constants);
    String header = unit.header.isEmpty() ? "" : String.join("\n", unit.header) + "\n\n";
    JavaFile.Builder file = file(unit.name, type);
    imports.addTo(file);
    return header + file.build();
  }

  /** The class for what converted code uses of a file that stays {@code .td}. */
  static String constants(ClassName name, String file, List<Constant> constants) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("Names from $L.\n", fileName(file))
            .addModifiers(FINAL);
    addConstants(type, name, constants);
    type.addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build());
    return file(name, type).build().toString();
  }

  /** On one line, where an update finds it again. */
  private static AnnotationSpec origin(ConvertedClass unit, @Nullable Entry entry) {
    String name = entry == null ? unit.includedAs : entry.root().name();
    CodeBlock.Builder members = CodeBlock.builder().add("file = $L", JavaText.literalSource(name));
    if (!unit.includedAs.isEmpty() && Files.isRegularFile(Path.of(unit.file))) {
      members.add(", checksum = $S", TdReader.checksum(Path.of(unit.file)));
    }
    if (entry != null) {
      members.add(", root = $L", entry.root().number());
      if (!entry.root().macros().isEmpty()) {
        members.add(", defined = $S", String.join(" ", new TreeSet<>(entry.root().macros())));
      }
      members.add(entry.hasAllNames() ? ", allNames = true" : "");
    }
    return AnnotationSpec.builder(ApiType.CONVERTED_FROM.className())
        .addMember("value", members.build())
        .build();
  }

  /** Has the processor check the description, and generate nothing until it is asked to. */
  private static AnnotationSpec settings(Entry entry) {
    AnnotationSpec.Builder annotation =
        AnnotationSpec.builder(ApiType.TABLE_GEN.className()).addMember("generate", "{}");
    entry.macros().forEach(macro -> annotation.addMember("macros", "$S", macro));
    entry.suppressedTags().forEach(tag -> annotation.addMember("suppress", "$S", tag));
    return annotation.build();
  }

  private static String fileName(String file) {
    return JavaText.comment(new File(file).getName());
  }

  private static JavaFile.Builder file(ClassName name, TypeSpec.Builder type) {
    return JavaFile.builder(name.packageName(), type.build())
        .skipJavaLangImports(true)
        .addStaticImport(ApiType.TD.className(), "*");
  }

  private static void addConstants(
      TypeSpec.Builder type, ClassName name, List<Constant> constants) {
    for (List<Constant> held : groups(constants, Constant::holder)) {
      ClassName holder = held.get(0).holder();
      if (holder.equals(name)) {
        addMembers(type, held);
      } else {
        TypeSpec.Builder nested = TypeSpec.classBuilder(holder).addModifiers(STATIC, FINAL);
        type.addType(addMembers(nested, held).build());
      }
    }
  }

  /** One declaration for each Java type, with a line for each constant; then the factories. */
  private static TypeSpec.Builder addMembers(TypeSpec.Builder type, List<Constant> constants) {
    for (List<Constant> group : groups(constants, constant -> constant.symbol().javaType())) {
      Constant first = group.get(0);
      CodeBlock.Builder values = CodeBlock.builder().add("$L$>", first.symbol().initializer());
      for (Constant constant : group.subList(1, group.size())) {
        values.add(",\n$L = $L", constant.name(), constant.symbol().initializer());
      }
      FieldSpec.Builder field =
          FieldSpec.builder(first.symbol().javaType(), first.name(), STATIC, FINAL);
      type.addField(field.initializer(values.add("$<").build()).build());
    }
    for (Constant constant : constants) {
      Factory factory = constant.symbol().factory();
      if (factory != null) {
        type.addMethod(
            factory.method(constant.name(), constant.symbol().kind() == Symbol.Kind.MULTICLASS));
      }
    }
    if (constants.stream().anyMatch(constant -> constant.symbol().factory() != null)) {
      // So that a mistake is reported at the call of a factory, and not inside it.
      type.superclass(ApiType.BINDINGS.className());
    }
    return type;
  }

  private static Collection<List<Constant>> groups(
      List<Constant> constants, Function<Constant, ClassName> key) {
    return constants.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }
}
