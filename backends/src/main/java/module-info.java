/**
 * What a backend is written against: the service interface and the model of a target.
 *
 * <p>It provides no service. The built-in backends run from the processor's jar, which has no
 * descriptor and finds them in the file that Auto Service writes, so a new one needs no line here.
 */
// The processor is compiled after this module, and the libraries have names but no descriptors.
@SuppressWarnings({"module", "requires-automatic"})
module dev.jtablegen.backend {
  requires transitive dev.jtablegen;
  requires com.palantir.javapoet;
  requires java.compiler;
  requires logicng;
  requires static com.google.auto.service;
  requires static org.jspecify;

  exports dev.jtablegen.backend;
  exports dev.jtablegen.backend.host;
  exports dev.jtablegen.machine;
  exports dev.jtablegen.machine.assembly;
  exports dev.jtablegen.machine.encoding;
  exports dev.jtablegen.machine.conventions;
  exports dev.jtablegen.machine.instructions;
  exports dev.jtablegen.machine.intrinsics;
  exports dev.jtablegen.machine.patterns;
  exports dev.jtablegen.machine.registers;
  exports dev.jtablegen.machine.rules;
  exports dev.jtablegen.machine.selection;
  exports dev.jtablegen.machine.sets;
  exports dev.jtablegen.machine.shrinking;
  exports dev.jtablegen.machine.subtarget;
  exports dev.jtablegen.machine.target;
  exports dev.jtablegen.machine.types;
  exports dev.jtablegen.convert to
      dev.jtablegen.processor;
  exports dev.jtablegen.generate.bindings to
      dev.jtablegen.processor;
  exports dev.jtablegen.generate.mc to
      dev.jtablegen.processor;
  exports dev.jtablegen.inspect to
      dev.jtablegen.processor;
  exports dev.jtablegen.llvm to
      dev.jtablegen.processor;
}
