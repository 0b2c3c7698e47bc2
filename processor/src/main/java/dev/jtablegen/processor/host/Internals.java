package dev.jtablegen.processor.host;

import java.lang.reflect.Method;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls into a compiler whose classes the processor's class loader does not see. */
final class Internals {
  private Internals() {}

  /** Calls the method of an object, or the static one of a class, that takes these arguments. */
  static Object call(Object target, String name, @Nullable Object... arguments) {
    Class<?> type = target instanceof Class<?> named ? named : target.getClass();
    try {
      Method method =
          Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
              .flatMap(each -> Stream.of(each.getDeclaredMethods()))
              .filter(each -> each.getName().equals(name) && takes(each, arguments))
              .findFirst()
              .orElseThrow(() -> new NoSuchMethodException(type.getName() + "." + name));
      method.setAccessible(true);
      return method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  private static boolean takes(Method method, @Nullable Object[] arguments) {
    Class<?>[] types = method.getParameterTypes();
    return types.length == arguments.length
        && IntStream.range(0, types.length)
            .allMatch(
                i ->
                    arguments[i] == null
                        || types[i].isPrimitive()
                        || types[i].isInstance(arguments[i]));
  }

  /** Reads a public field. */
  static Object field(Object target, String name) {
    try {
      return target.getClass().getField(name).get(target);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.toString(), e);
    }
  }

  /** A class as the class of an object sees it. */
  static Class<?> classBeside(Object known, String name) {
    try {
      return Class.forName(name, true, known.getClass().getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new LinkageError(e.toString(), e);
    }
  }
}
