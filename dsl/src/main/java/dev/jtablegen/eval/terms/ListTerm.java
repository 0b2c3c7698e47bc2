package dev.jtablegen.eval.terms;

import dev.jtablegen.model.TextOutput;
import dev.jtablegen.model.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list, as a window on a buffer that other lists may share. A concatenation claims the free slots
 * beside the window when it can, so that a fold builds a list from either end in linear time.
 */
public final class ListTerm extends Term implements Value.ListOf {
  /** Shorter concatenations get no spare slots. */
  private static final int GROWING_SIZE = 32;

  public final int size;
  private final Term[] buffer;
  private final int from;
  private int hash;

  private ListTerm(TermType type, Term[] buffer, int from, int size, long summary, long weight) {
    super(type, summary, weight);
    this.buffer = buffer;
    this.from = from;
    this.size = size;
  }

  /** Takes over the array. */
  public static ListTerm of(TermType listType, Term... elements) {
    // One loop for Summary.of and weightOf, as most passes make a list.
    long summary = 0;
    long weight = 1;
    for (Term element : elements) {
      summary |= element.summary;
      weight += element.weight;
    }
    return new ListTerm(listType, elements, 0, elements.length, summary, weight);
  }

  public static ListTerm of(TermType listType, List<? extends Term> elements) {
    return of(listType, elements.toArray(NONE));
  }

  public Term get(int index) {
    return buffer[from + index];
  }

  public Term[] toArray() {
    return copy(buffer, from, size, size);
  }

  public ListTerm replace(int index, Term element) {
    Term[] elements = toArray();
    elements[index] = element;
    return of(type, elements);
  }

  public ListTerm tail() {
    return summary == 0
        ? new ListTerm(type, buffer, from + 1, size - 1, 0, weight - get(0).weight)
        : of(type, copy(buffer, from + 1, size - 1, size - 1));
  }

  public ListTerm concat(ListTerm right) {
    if (right.size == 0) {
      return this;
    }
    if (size == 0 && type.equals(right.type)) {
      return right;
    }
    int total = size + right.size;
    long both = summary | right.summary;
    long together = weight - 1L + right.weight;
    int end = from + size;
    if (size >= right.size && end + right.size <= buffer.length && buffer[end] == null) {
      right.copyTo(buffer, end);
      return new ListTerm(type, buffer, from, total, both, together);
    }
    if (size <= right.size
        && size <= right.from
        && (size == 0 || right.buffer[right.from - 1] == null)) {
      copyTo(right.buffer, right.from - size);
      return new ListTerm(type, right.buffer, right.from - size, total, both, together);
    }
    int spare = total < GROWING_SIZE ? 0 : total / 2;
    Term[] joined = new Term[total + 2 * spare];
    copyTo(joined, spare);
    right.copyTo(joined, spare + size);
    return new ListTerm(type, joined, spare, total, both, together);
  }

  /** How many elements were copied to join this list from those two. */
  public int copiedFrom(ListTerm left, ListTerm right) {
    return size - (buffer == left.buffer ? left.size : buffer == right.buffer ? right.size : 0);
  }

  public void copyTo(Term[] target, int at) {
    System.arraycopy(buffer, from, target, at, size);
  }

  @Override
  public ListTerm substitute(Pass pass) {
    pass.evaluation.budget.spendOnElements(size);
    Term[] changed = null;
    for (int i = 0; i < size; i++) {
      Term element = get(i);
      Term next = pass.visit(element);
      if (!next.is(element)) {
        changed = changed == null ? toArray() : changed;
        changed[i] = next;
      }
    }
    return changed == null ? this : of(type, changed);
  }

  @Override
  public @Nullable Term convertTo(TermType target) {
    if (!target.isList()) {
      return null;
    }
    if (type.equals(target)) {
      return this;
    }
    Term[] changed = null;
    for (int i = 0; i < size; i++) {
      Term next = get(i).convertTo(target.element());
      if (next == null) {
        return null;
      }
      if (!next.is(get(i))) {
        changed = changed == null ? toArray() : changed;
        changed[i] = next;
      }
    }
    return changed == null ? this : of(target, changed);
  }

  @Override
  public List<Term> parts() {
    return Arrays.asList(buffer).subList(from, from + size);
  }

  @Override
  public List<Value> elements() {
    return Collections.unmodifiableList(parts());
  }

  @Override
  public void printTo(TextOutput out) {
    out.append('[');
    for (int i = 0; i < size; i++) {
      if (i > 0) {
        out.append(',').append(' ');
      }
      get(i).printTo(out);
    }
    out.append(']');
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof ListTerm that
            && type.equals(that.type)
            && Arrays.equals(
                buffer, from, from + size, that.buffer, that.from, that.from + that.size));
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      int sum = 1;
      for (int i = 0; i < size; i++) {
        sum = sum * 31 + get(i).hashCode();
      }
      hash = sum;
    }
    return hash;
  }
}
