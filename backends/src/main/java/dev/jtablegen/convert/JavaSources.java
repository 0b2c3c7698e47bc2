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
import dev.jtablegen.emit.java.JavaClasses;
import dev.jtablegen.emit.java.JavaNames;
import dev.jtablegen.emit.java.JavaText;
import java.io.File;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Assembles the source files. */
final class JavaSources {
  private JavaSources() {}

  /** The class for a converted file; the entry point has an annotation. */
  static String description(
      ConvertedClass unit, List<Constant> constants, Optional<AnnotationSpec> annotation) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(unit.name)
            .addJavadoc("Converted from $L.\n", fileName(unit.file))
            .addSuperinterface(TypeSpelling.dsl("Description"));
    annotation.ifPresent(settings -> type.addAnnotation(settings).addModifiers(PUBLIC));
    type.addModifiers(FINAL);
    type.addMethod(
        MethodSpec.methodBuilder("describe")
            .addAnnotation(Override.class)
            .addModifiers(PUBLIC)
            .addParameter(TypeSpelling.dsl("Scope"), "td")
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
    return header + file(unit.name, type, unit.imports);
  }

  /** The class for what converted code uses of a file that stays {@code .td}. */
  static String constants(ClassName name, String file, List<Constant> constants) {
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name)
            .addJavadoc("The names that are used from $L.\n", fileName(file))
            .addModifiers(FINAL);
    addConstants(type, name, constants);
    return file(
        name,
        type.addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build()),
        List.of());
  }

  /** Has the processor check the description, and generate nothing until it is asked to. */
  static AnnotationSpec annotation(Collection<String> macros, Collection<String> suppressedTags) {
    AnnotationSpec.Builder annotation =
        AnnotationSpec.builder(TypeSpelling.dsl("TableGen")).addMember("generate", "{}");
    macros.forEach(macro -> annotation.addMember("macros", "$S", macro));
    suppressedTags.forEach(tag -> annotation.addMember("suppress", "$S", tag));
    return annotation.build();
  }

  private static String fileName(String file) {
    return JavaText.comment(new File(file).getName());
  }

  private static String file(ClassName name, TypeSpec.Builder type, Collection<ClassName> imports) {
    JavaFile.Builder file =
        JavaFile.builder(name.packageName(), type.build())
            .skipJavaLangImports(true)
            .addStaticImport(TypeSpelling.dsl("Td"), "*");
    imports.forEach(holder -> file.addStaticImport(holder, "*"));
    return file.build().toString();
  }

  private static void addConstants(
      TypeSpec.Builder type, ClassName name, List<Constant> constants) {
    for (List<Constant> held : groups(constants, Constant::holder)) {
      ClassName holder = held.get(0).holder();
      if (holder.equals(name)) {
        addFields(type, held);
      } else {
        TypeSpec.Builder nested = TypeSpec.classBuilder(holder).addModifiers(STATIC, FINAL);
        type.addType(addFields(nested, held).build());
      }
    }
  }

  /** One declaration for each Java type, with a line for each constant. */
  private static TypeSpec.Builder addFields(TypeSpec.Builder type, List<Constant> constants) {
    for (List<Constant> group : groups(constants, constant -> constant.symbol().javaType())) {
      Constant first = group.get(0);
      CodeBlock.Builder values = CodeBlock.builder().add("$L$>$>", initializer(first));
      for (Constant constant : group.subList(1, group.size())) {
        values.add(",\n$L = $L", constant.name(), initializer(constant));
      }
      FieldSpec.Builder field =
          FieldSpec.builder(first.symbol().javaType(), first.name(), STATIC, FINAL);
      type.addField(field.initializer(values.add("$<$<").build()).build());
    }
    return type;
  }

  private static Collection<List<Constant>> groups(
      List<Constant> constants, Function<Constant, ClassName> key) {
    return constants.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static String initializer(Constant constant) {
    return LineBreaker.of(constant.symbol().initializer());
  }
}
