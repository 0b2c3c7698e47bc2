package dev.jtablegen.annotated;

import dev.jtablegen.diagnostics.Location;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.UndeclaredThrowableException;
import org.jspecify.annotations.Nullable;

/** Calls into the user's classes, and lets what they throw pass as it is. */
final class Reflection {
  private Reflection() {}

  static <T> T instantiate(Class<T> type, Location at) {
    try {
      Constructor<T> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (InvocationTargetException e) {
      throw unwrap(e);
    } catch (ReflectiveOperationException e) {
      throw AnnotationProblem.CANNOT_INSTANTIATE.failure(at, type.getSimpleName());
    }
  }

  /** The value of a field, or of a method that takes nothing. */
  static @Nullable Object read(Member member, @Nullable Object owner) {
    try {
      if (member instanceof Method method) {
        method.setAccessible(true);
        return method.invoke(owner);
      }
      Field field = (Field) member;
      field.setAccessible(true);
      return field.get(owner);
    } catch (InvocationTargetException e) {
      throw unwrap(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static RuntimeException unwrap(InvocationTargetException wrapper) {
    if (wrapper.getCause() instanceof Error error) {
      throw error;
    }
    return wrapper.getCause() instanceof RuntimeException thrown
        ? thrown
        : new UndeclaredThrowableException(wrapper.getCause());
  }
}
